"""Matches that are known only by their totals come from sheets, and go through every export."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.clubs.founding import found_club
from games.ledger.rebuilding import rebuild
from games.transfer.sheets import SheetOptions
from scoring.voice import Voice
from tests.files import bring_in, careers, taken_out
from tests.forms import press

TOTALS = SheetOptions(scores="totals")
SUGGESTION = "choose that a row holds the totals of a whole match"
WIDE = "date,Rita,Jef,Noël\n2026-03-06,21,15,9\n2026-03-06,12,180,17\n"
ROWS = "1,Rita,21\n1,Jef,15\n1,Noël,9\n2,Rita,12\n2,Jef,180\n2,Noël,17\n"
RECORDS = """players: Total, Jef, Noël, Els
teams: Total + Noël, Jef + Els
date: 2026-03-06 20:15
ends: 4 manches
rules: flemish
guests: Els
note: From a slip.
total Total: 9999
total Jef: 0
---
players: Jef, Els
total Jef: 0
total Els: 0
---
players: Jef, Els
status: abandoned
total Jef: 12
total Els: 3
"""


def said(sheet):
    return [Voice().say(problem.message) for problem in sheet.problems]


def totals_in(club):
    return list(club.matches.order_by("order").values_list("totals", flat=True))


@pytest.mark.parametrize("kind", ["wippen", "csv", "xlsx"])
def test_totals_come_back_whole_and_only_once(club, kind):
    assert [bring_in(club, RECORDS)["added"] for _ in range(2)] == [3, 0]
    other, file = found_club(name="Other"), taken_out(club, kind)
    assert [bring_in(other, file)["added"] for _ in range(2)] == [3, 0]
    assert totals_in(other) == [[0, 0], [12, 3], [9999, 0]]
    assert careers(other) == careers(club)
    rebuild(other)
    assert (careers(other), taken_out(other)) == (careers(club), taken_out(club))


def test_other_totals_on_the_same_day_are_another_match_if_the_first_is_still_there(club):
    bring_in(club, RECORDS)
    other = RECORDS.replace("Jef: 12", "Jef: 13")
    assert bring_in(club, other)["changes"] == 1
    [alike] = (record for record in other.split("---\n") if "Jef: 13" in record)
    assert bring_in(club, f"{RECORDS}---\n{alike}")["added"] == 1


def test_the_command_imports_totals_once(club, tmp_path):
    (file := tmp_path / "slips.csv").write_text(WIDE, "utf-8")
    out = StringIO()
    for flags in (["--dry-run"], [], []):
        call_command("import", file, "--club", club.slug, "--scores", "totals", *flags, stdout=out)
    assert "2026-03-06  Rita 21, Jef 15, Noël 9\n" in out.getvalue()
    assert totals_in(club) == [[21, 15, 9], [12, 180, 17]]


def test_the_preview_suggests_totals_and_takes_the_choice(owner_client, club):
    preview = owner_client.post(reverse("import", args=[club.slug]), {"text": WIDE}, follow=True)
    assert SUGGESTION in preview.text
    again = press(preview, "Read it again", {"scores": "totals"})
    assert "totals only" in again.text
    press(again, "Import 2 matches")
    assert totals_in(club) == [[21, 15, 9], [12, 180, 17]]
