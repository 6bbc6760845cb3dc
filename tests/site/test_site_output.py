"""Commands whose output is piped on Windows, where it is Windows-1252."""

import json

import pytest

from trials.installation import Installation

NAMES = ["Zoë ♥", "Łukasz 李"]
RECORD = f"players: {', '.join(NAMES)}\nends: 1 manches\ncount {NAMES[0]}: most cards, 10♦\n"
RECORD += f"count {NAMES[1]}: rest\n"


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    site = Installation(tmp_path_factory.mktemp("♠") / "site")
    record = site.folder.parent / "evening.wippen"
    record.write_text(RECORD, "utf-8")
    site.run("import", record, "--club", "kroon", "--create")
    return site


def piped(site, *arguments, encoding="cp1252", status=0, **variables):
    with site.start(*arguments, PYTHONIOENCODING=encoding, **variables) as process:
        printed = process.stdout.buffer.read() + process.stderr.buffer.read()
    assert process.returncode == status, printed
    return printed


def test_text_gets_the_nearest_letters(filled):
    table = piped(filled, "standings", "--club", "kroon").decode("cp1252")
    assert "Zoë H" in table
    assert "Lukasz ?" in table


def test_work_that_is_done_does_not_fail_over_a_files_name(filled):
    backup = filled.folder.parent / "♦.sqlite3"
    assert b"R.sqlite3" in piped(filled, "backup", backup, LANGUAGE="nl")
    assert b"D.sqlite3" in piped(filled, "restore", backup, "--replace")


def test_a_refusal_names_a_card_as_it_can_be_typed(filled):
    record = filled.folder.parent / "wrong.wippen"
    record.write_text("players: Anne, Bo\ntable: 5♣ 4♦ 3♠ 9♥\n9♣ x 5♣", "utf-8")
    assert b"9C " in piped(filled, "import", record, "--club", "kroon", status=1)


@pytest.mark.parametrize("kind", ["wippen", "csv"])
def test_an_export_is_exact(filled, kind):
    written = piped(filled, "export", "--club", "kroon", "--format", kind).decode()
    assert [name for name in NAMES if name in written] == NAMES


def test_json_is_exact(filled):
    table = json.loads(piped(filled, "standings", "--club", "kroon", "--json"))["players"]
    rows = json.loads(piped(filled, "dumpdata", "games.Player"))
    assert {line["name"] for line in table} == {row["fields"]["name"] for row in rows} == {*NAMES}
