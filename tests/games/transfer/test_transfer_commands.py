import sys

import pytest
from django.core.management import CommandError, call_command

from games.ledger import inserting
from games.models import Club, Match
from games.transfer import exporting
from scoring import limits
from tests.evenings import play
from tests.files import NOTEBOOK, careers, taken_out

pytestmark = pytest.mark.django_db


@pytest.fixture
def run_import(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *flags, name="old.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        call_command("import", name, "--club=kroon", *flags)

    return run


def test_an_import_says_what_it_found_and_did(run_import, capsys):
    run_import(NOTEBOOK, "--create")
    said = capsys.readouterr().out
    assert "Layout: a row per manche" in said
    assert "Players: Anne, Bruno, Chloé\nFound 2 matches." in said
    assert said.endswith("Added 2 matches.\n")
    run_import(NOTEBOOK, "--create")
    assert "2 matches are in the club already" in capsys.readouterr().out


def test_a_dry_run_shows_the_totals_and_makes_no_club(run_import, capsys):
    run_import(NOTEBOOK, "--create", "--dry-run")
    assert "2026-03-13  Anne 13 (6 7), Bruno 9 (5 4)\n" in capsys.readouterr().out
    assert not Club.objects.exists()


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("old.csv", NOTEBOOK.replace("7,4", "7,4.5"), "old.csv:3: Column “Bruno”"),
        ("old.csv", "Anne,Bruno\n", "old.csv:1: "),
        ("old.txt", "players: A, B\npoints A: 6\npoints B: 5\n---\nplayers: A", "old.txt:5: "),
        ("old.wippen", "", "old.wippen:1: "),
    ],
)
def test_an_error_is_placed_and_leaves_no_club(run_import, capsys, name, text, place):
    with pytest.raises(CommandError, match="Nothing was imported"):
        run_import(text, "--create", name=name)
    assert place in capsys.readouterr().err
    assert not Club.objects.exists()


def test_a_failure_while_saving_leaves_no_club(run_import, monkeypatch):
    monkeypatch.setattr(inserting, "replay", lambda *args, **kwargs: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run_import(NOTEBOOK, "--create")
    assert not Club.objects.exists()


def test_problems_past_the_limit_are_counted(run_import, capsys):
    with pytest.raises(CommandError):
        run_import("players: A\n---\n" * 130, "--create", name="old.wippen")
    lines = capsys.readouterr().err.splitlines()
    assert (len(lines), lines[-1]) == (101, "There are 30 more problems.")


def test_flags_overrule_the_guesses(run_import, club):
    sheet = "date,Anne,Bruno,Stake\n03/04/2026,6,5,2\n03/04/2026,12,10,2\n"
    run_import(sheet, "--split=row", "--scores=each", "--dates=month-first", "--ignore=stake")
    assert [match.day.month for match in Match.objects.all()] == [3, 3]
    assert {name: c.points for name, (c, _, _) in careers(club).items()} == {
        "Anne": 18,
        "Bruno": 15,
    }


def test_a_file_at_the_limit_passes_and_one_byte_more_does_not(run_import, club, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", len(NOTEBOOK.encode()))
    with pytest.raises(CommandError, match="is larger than"):
        run_import(NOTEBOOK + "\n")
    run_import(NOTEBOOK)
    assert club.matches.count() == 2


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("import", "absent.csv", "--club=kroon"), "cannot be read"),
        (("import", "absent.csv", "--club=other"), "Add --create"),
        (("import", "absent.csv", "--club=De Kroon", "--create"), "slug"),
        (("export", "--club=other", "--format=csv"), "no club"),
        (("export", "--club=kroon", "--format=csv", "--match=7"), "no match"),
        (("export", "--club=kroon", "--format=csv", "--output=absent/a"), "cannot be written"),
    ],
)
def test_a_wrong_call_gets_one_line(club, words, said):
    with pytest.raises(CommandError, match=said):
        call_command(*words)


def test_one_match_goes_to_standard_output(club, capsysbinary):
    match, _ = play(club), play(club, ("Els", "Jef"))
    call_command("export", "--club=kroon", "--format=wippen", f"--match={match.uuid}")
    written = capsysbinary.readouterr().out
    assert b"players: Anne, Bruno" in written
    assert b"Els" not in written


def test_a_failed_export_leaves_the_earlier_file(club, tmp_path, monkeypatch):
    play(club, manches=[(6, 5)])
    file, whole = tmp_path / "club.csv", taken_out(club, "csv")
    call_command("export", "--club=kroon", "--format=csv", f"--output={file}")

    def break_off(matches):
        yield b"x" * exporting.PIECE
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(exporting, "write_csv", break_off)
    with pytest.raises(CommandError, match="No space"):
        call_command("export", "--club=kroon", "--format=csv", f"--output={file}")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [whole]


def test_a_workbook_is_not_written_to_a_terminal(club, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with pytest.raises(CommandError, match="--output"):
        call_command("export", "--club=kroon", "--format=xlsx")
