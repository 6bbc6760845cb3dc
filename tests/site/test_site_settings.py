import stat

import pytest

from wippen_site.language import terminal_language
from wippen_site.refusal import Refusal
from wippen_site.settings import environment
from wippen_site.settings.database import database
from wippen_site.settings.secret_key import secret_key
from wippen_site.settings.static_version import static_version


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("", ""),
        (" https://Wippen.Example.org/ ", "https://wippen.example.org"),
        ("https://example.org:443", "https://example.org"),
        ("http://example.org:8080", "http://example.org:8080"),
        ("https://café.example", "https://xn--caf-dma.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_address_reads_as_a_browser_would_send_it(monkeypatch, given, origin):
    monkeypatch.setenv("WIPPEN_URL", given)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "given",
    [
        "example.org",
        "ftp://example.org",
        "https://",
        "https://*",
        "https://.example.org",
        "https://example.org/wippen",
        "https://example.org:port",
        "https://me@example.org",
        "https://[",
    ],
)
def test_a_public_address_must_be_one_plain_origin(monkeypatch, given):
    monkeypatch.setenv("WIPPEN_URL", given)
    with pytest.raises(Refusal, match="WIPPEN_URL"):
        environment.public_url()


@pytest.mark.parametrize("url", ["wippen", "mysql://a:hush@b/c", "postgresql://a:hush@b:x/c"])
def test_a_bad_database_address_is_refused_without_repeating_its_password(tmp_path, url):
    with pytest.raises(Refusal, match="DATABASE_URL") as refusal:
        database(url, tmp_path)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    "variable", ["WIPPEN_DEBUG", "WIPPEN_SIGNUP", "WIPPEN_URL", "WIPPEN_SECRET_KEY", "DATABASE_URL"]
)
def test_a_bad_setting_is_named_in_one_line_before_anything_is_made(sqlite_site, variable):
    assert variable in sqlite_site.refusal("rebuild", **{variable: "perhaps"})
    assert not sqlite_site.folder.exists()


def test_the_key_is_made_once_and_kept_from_others(tmp_path):
    key = secret_key(tmp_path)
    (tmp_path / "secret-key").chmod(0o644)
    assert secret_key(tmp_path) == key
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_the_deployment_check_is_clean_behind_https(sqlite_site):
    # A browser test that ran earlier in this process leaves the second one set.
    variables = {"WIPPEN_URL": "https://wippen.example.org", "DJANGO_ALLOW_ASYNC_UNSAFE": ""}
    said = sqlite_site.run("check", "--deploy", "--fail-level", "WARNING", **variables)
    assert "no issues" in said


def test_static_files_get_a_new_address_when_one_changes(tmp_path):
    (tmp_path / "site.css").write_text("a {}")
    before = static_version(tmp_path)
    assert static_version(tmp_path) == before
    (tmp_path / "site.css").write_text("b {}")
    assert static_version(tmp_path) != before


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "nl_BE.UTF-8"}, "nl"),
        ({"LANG": "nl_BE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "nl_BE.UTF-8", "LC_MESSAGES": "fr_BE@euro"}, "fr"),
        ({"LANG": "de_BE.UTF-8", "LANGUAGE": "de:fr"}, "fr"),
    ],
)
def test_the_terminal_speaks_the_locales_language(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert terminal_language() == language
