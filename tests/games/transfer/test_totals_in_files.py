"""Matches that are known only by their totals come from sheets, and go through every export."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.clubs.founding import found_club
from games.ledger.rebuilding import rebuild
from games.transfer.sheets import SheetOptions, read_sheet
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


def test_other_totals_on_the_same_day_are_another_match(club):
    bring_in(club, RECORDS)
    assert bring_in(club, RECORDS.replace("Jef: 12", "Jef: 13"))["added"] == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",9999,", ",10000,", "“10000” is not a total"),
        (",9999,", ",,", "is not a total"),
        (",,Total + Noël", ",1,Total + Noël", "is not a score"),
    ],
)
def test_a_spoilt_export_of_totals_is_refused(club, old, new, cause):
    bring_in(club, RECORDS)
    text = taken_out(club, "csv").decode()
    assert any(cause in words for words in said(read_sheet(text.replace(old, new))))


@pytest.mark.parametrize(
    "text",
    [
        WIDE,
        WIDE.replace("180", "1.8E+02").replace(",15,", ",15.0,"),
        WIDE + "Total,33,195,26\n",
        "match,Rita,Jef,Noël\n1,21,15,9\n1,12,180,17\n",
        "round,player,points\n" + ROWS,
        "ronde,naam,totaal\n" + ROWS,
        "name,round 1,round 2,total\nRita,21,12,33\nJef,15,180,195\nNoël,9,17,26\n",
    ],
)
def test_each_layout_gives_a_match_for_each_set_of_totals(text):
    sheet = read_sheet(text, TOTALS)
    assert [(match.record.totals, match.record.manches) for match in sheet.matches] == [
        ((21, 15, 9), ()),
        ((12, 180, 17), ()),
    ]
    assert [words for words in said(sheet) if "without a date" not in words] == []
    assert any(SUGGESTION in words for words in said(read_sheet(text)))


@pytest.mark.parametrize("cell", ["10000", "1.000", '"1,000"', "7.5", "-3"])
def test_a_cell_that_is_no_total_is_one_error_in_its_place(cell):
    sheet = read_sheet(WIDE.replace("180", cell), TOTALS)
    assert [(problem.line, problem.is_error) for problem in sheet.problems] == [(3, True)]
    assert said(sheet)[0].startswith("Column “Jef”")


def test_a_long_sheet_of_totals_is_read_to_its_end_and_suggested_above_its_errors():
    text = "Rita,Jef\n" + "120,15\n33,140\n" * 600
    assert len(read_sheet(text, SheetOptions(split="blank", scores="totals")).matches) == 1200
    assert SUGGESTION in said(read_sheet(text))[0]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Rita,Jef\n7,4\n25,21\n5,6\n", "auto"),
        ("Rita,Jef\n7,4\n13,9\n20,13\n25,20\n31,26\n", "auto"),
        ("Rita,Jef\n25,21\n", "each"),
    ],
)
def test_manches_and_running_totals_get_no_suggestion(text, scores):
    sheet = read_sheet(text, SheetOptions(scores=scores))
    assert len(sheet.matches) == 1
    assert not any(SUGGESTION in words for words in said(sheet))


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
