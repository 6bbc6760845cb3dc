"""The command's flags for columns, names and doubts, and what a club remembers of them."""

import pytest
from django.core.management import CommandError, call_command

from games.clubs.erasing import erase_club
from games.ledger.writes import Write
from games.models import Import
from games.players.merging import merge
from games.transfer.importing import undo_import
from tests.doubles import D, E, shown
from tests.evenings import play
from tests.files import careers

ONE = f"date,Rita,Jef|{D},7,4"
WITH_MIA = f"date,Rita,Jef,Mia|{D},7,4,1"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, club):
    monkeypatch.chdir(tmp_path)

    def run(sheet, *flags):
        (tmp_path / "old.csv").write_text(sheet.replace("|", "\n"), encoding="utf-8")
        call_command("import", "old.csv", "--club=kroon", *flags)
        return "".join(capsys.readouterr())

    return run


def test_a_dry_run_prints_the_roles_and_stores_nothing(run, club):
    said = run(WITH_MIA, "--dry-run", "--column", "D=left-out")
    roles = [line.split()[:3] for line in said.splitlines()[1:5]]
    assert roles == [
        ["A", "date", "date"],
        ["B", "scores", "Rita"],
        ["C", "scores", "Jef"],
        ["D", "left-out", "Mia"],
    ]
    assert (Import.objects.count(), club.players.count()) == (0, 0)


@pytest.mark.parametrize("flag", ["--ignore=Mia", "--column=mia=left-out", "--column=D=left-out"])
def test_an_overrule_is_remembered_for_a_sheet_that_has_grown(run, club, flag):
    run(WITH_MIA, flag)
    said = run(f"date,Rita,Jef,Els,Mia|{D},7,4,,1|{E},3,4,4,2")
    assert "Remembered from an earlier import (--forget drops it): “Mia”: Left out\n" in said
    assert shown(club) == [f"{D} Rita 7, Jef 4", f"{E} Rita 3, Jef 4, Els 4"]


def test_what_is_remembered_can_be_overruled_forgotten_or_undone(run, club):
    run(WITH_MIA, "--ignore=Mia")
    for flag in ("--forget", "--column=Mia=scores"):
        said = run(WITH_MIA, "--dry-run", flag)
        assert ("Remembered" in said, "1 likely double is left out." in said) == (False, True)
    run(WITH_MIA, "--forget")
    assert "Remembered" not in run(WITH_MIA, "--dry-run")
    undo_import(club, Write(), pk=club.imports.latest("pk").pk)
    assert "Remembered" in run(WITH_MIA)
    assert club.imports.count() == 2


def test_a_guess_is_remembered_for_its_own_sheet_and_a_heading_for_any_of_the_shape(run, club):
    totals = f"date,Rita,Jef,Mia|{D},21,12,1"
    run(totals, "--scores=totals", "--ignore=Mia")
    run(f"date,Els,Wout,Noël|{D},3,4,4")
    run(f"date,Bea,Kris,Mia|{D},7,4,1")
    run(f"{totals}|{E},20,13,1")
    assert [m.totals for m in club.matches.order_by("pk")] == [[21, 12], None, None, [20, 13]]
    assert "Mia" not in careers(club)
    assert "Each row holds" not in run(totals, "--scores=auto", "--dry-run")


def test_a_sheet_that_needs_its_overrule_is_remembered_after_another(run, club):
    slips = f"date,table,player,total|{D},1,Rita,21|{D},1,Jef,12"
    run(slips, "--scores=totals")
    run(f"date,Els,Wout|{D},7,4")
    assert "Added 1 match." in run(f"{slips}|{E},1,Rita,20|{E},1,Jef,13")


def test_a_matched_name_is_remembered_and_follows_a_merge(run, club):
    run(ONE)
    respelt = ONE.replace("Rita", "Rita V.")
    assert "(--name 'Rita V.=Rita')" in run(respelt)
    assert "1 match is in the club already" in run(respelt, "--name=Rita V.=rita")
    play(club, ("Margriet", "Els"))
    rita, margriet = (club.players.get(name=name) for name in ("Rita", "Margriet"))
    merge(club, Write(), spelling=rita, into=margriet)
    assert "“Rita V.” is the club’s Margriet" in run(f"{respelt}|{E},6,5")
    assert (careers(club)["Margriet"][0].matches, club.players.count()) == (2, 4)
    erase_club(club)
    assert not Import.objects.exists()


def test_doubles_and_changes_are_named_and_left_unless_a_flag_says_otherwise(run, club):
    run(f"{ONE}|{E},6,5")
    sheet = f"date,Rita,Jef,Els|{D},,4,7|{E},6,5,|{E},9,2,"
    said = run(sheet)
    assert (
        f"old.csv:2: Warning: “{D}  Jef 4 (4), Els 7 (7)” is a likely double of the club’s "
        f"“{D}  Rita 7 (7), Jef 4 (4)”. It is left out, unless you give --add 2.\n"
    ) in said
    assert "1 likely double is left out.\n1 change to an earlier match is not taken.\n" in said
    assert "Changed 1 match." in run(sheet, "--doubles=add", "--leave=2", "--take=3")
    assert club.matches.count() == 2
    assert "Added 1 match." in run(sheet, "--add=2")
    assert "2 matches are in the club already" in run(sheet)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--add=9"], "“--add 9” fits no"),
        (["--take=2"], "“--take 2” fits no"),
        (["--add=2", "--leave=2"], "two answers"),
        (["--name=Mia=Nobody"], "no player “Nobody”"),
        (["--name=Mira=Rita"], "no name “Mira”"),
        (["--name=Jef=Rita"], "a player “Jef” already"),
        (["--name=Mia"], "NAME=PLAYER"),
        (["--column=Mia=stake"], "HEADING=ROLE"),
        (["--column=Pot=left-out"], "the file has errors"),
    ],
)
def test_a_flag_that_fits_nothing_stops_the_import(run, club, flags, said):
    run(ONE)
    with pytest.raises(CommandError, match=said):
        run(f"date,Mia,Jef|{D},7,4|{E},6,5", *flags)
    assert club.matches.count() == 1


def test_a_file_of_the_same_name_and_day_with_nothing_in_common_is_warned_about(run):
    run(ONE)
    assert "imported before" not in run(f"date,Rita,Jef|{E},2,9")
    assert "old.csv:2: Warning: A file of this name" in run(f"date,Rita,Jef|{D},2,9")


def test_a_warning_names_its_flag(run):
    assert "(--dates month-first)" in run("date,Rita,Jef|3/4/2026,7,4")
