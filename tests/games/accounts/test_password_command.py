import io

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games.models import Account
from tests.evenings import PASSWORD

NEW = "ace of spades"


@pytest.fixture
def admin(db):
    return Account.objects.create_superuser("Zoë Maes", PASSWORD)


@pytest.fixture
def run(monkeypatch):
    def run_with(*name, piped=f"{NEW}\r\n", typed=()):
        keyboard, answers, printed = io.StringIO(piped), iter(typed), io.StringIO()
        keyboard.isatty = lambda: bool(typed)
        monkeypatch.setattr("sys.stdin", keyboard)
        monkeypatch.setattr("getpass.getpass", lambda prompt: next(answers))
        call_command("password", *name, stdout=printed)
        return printed.getvalue()

    return run_with


def sign_in(password, name="Zoë Maes"):
    return Client().post("/sign-in/", {"username": name, "password": password})


@pytest.mark.parametrize("name", [[], ["ZOE MAES"], ["zoë", "maes"]])
def test_the_command_that_the_paused_page_names_lets_the_administrator_in(admin, run, name):
    paused = [sign_in("wrong") for _ in range(10)][-1]
    assert paused.status_code == 429
    assert "<code>wippen password</code>" in paused.text
    assert "Zoë Maes can now sign in" in run(*name)
    assert sign_in(NEW).status_code == 302


def test_it_leaves_the_pause_of_another_name(admin, owner, run):
    for _ in range(10):
        sign_in("wrong")
    run("olga", typed=[NEW, NEW])
    assert sign_in(NEW, "Olga").status_code == 302
    assert sign_in(PASSWORD).status_code == 429


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"piped": ""}, "too short"),
        ({"piped": "password\n"}, "too common"),
        ({"piped": "ace of \udcff spades\n"}, "could not be read"),
        ({"typed": [NEW, "ace of spade"]}, "differ"),
    ],
)
def test_a_bad_password_changes_nothing(admin, run, given, reason):
    with pytest.raises(CommandError, match=reason):
        run(**given)
    assert sign_in(PASSWORD).status_code == 302


def test_without_a_clear_name_it_lists_the_administrators(admin, run):
    Account.objects.create_superuser("Ada", PASSWORD)
    for name in ([], ["Zoe"]):
        with pytest.raises(CommandError, match="Ada, Zoë Maes"):
            run(*name)


def test_a_new_site_is_sent_to_its_set_up(db, run):
    with pytest.raises(CommandError, match="set-up link"):
        run()
