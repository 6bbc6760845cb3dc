import csv
from dataclasses import replace
from datetime import date, datetime
from io import BytesIO, StringIO
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from games.transfer.sheets import SheetOptions, read_sheet, write_csv, write_xlsx
from scoring.entries import Claim, Count, Log, Manche, Points, Record, Status
from scoring.matches import judge_match
from scoring.names import fold, tidy
from scoring.rules import FLEMISH, End, Until
from scoring.seating import Seating
from scoring.voice import Voice

AWKWARD = [
    *("=1+1", "+32", "-x", "@me", "'t Kindt", "'=1", "'", "007", "1/2", "TRUE", "May 5", "Total"),
    *("Rest", "NA", "x", "A + B", "C & D", '"Big" Bob', "Smith, J;=2", "#REF!", "a: b", "李雷"),
    *("_x0041_", "\\u0041", "Player", "---"),
]
FULL = Record(
    ("Anne", "Bruno", "Chloé", "Dirk"),
    Seating(((3, 0), (1, 2))),
    (Manche(3, Points((7, 4))), Manche(0, Points((15, 9)))),
    rules=FLEMISH.changed({"ties": "nobody", "must-hold": "no"}),
    end=End(Until.WINS, 3),
    status=Status.ABANDONED,
    played=datetime.fromisoformat("2026-10-05T02:30:15.000250+01:00"),
    title="=Friday",
    note=' two\r\nlines, "quoted"\x07\n',
    id=UUID(int=2**100),
    guests=(1, 2),
    retired=(0,),
)
BARE = Record(
    ("Anne", "Bruno"), Seating.singles(2), (Manche(1, Points((7, 4))),), status=Status.FINISHED
)


def as_csv(*records):
    return b"".join(write_csv((record, judge_match(record)) for record in records))


def as_xlsx(*records):
    file = BytesIO()
    write_xlsx(((record, judge_match(record)) for record in records), file)
    return file.getvalue()


def records_in(data, **options):
    sheet = read_sheet(data, SheetOptions(**options))
    assert sheet.problems == ()
    return [match.record for match in sheet.matches]


def rows_of(data):
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline="")))


def saved_again(rows):
    text = StringIO()
    writer = csv.DictWriter(text, rows[0], delimiter=";")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("cp1252")


both_formats = pytest.mark.parametrize("write", [as_csv, as_xlsx])


@both_formats
def test_everything_about_a_match_reads_back_whatever_the_options(write):
    days = [
        replace(BARE, played=when)
        for when in (date(1900, 1, 2), datetime.fromisoformat("2026-03-01T00:00"))
    ]
    records = [FULL, BARE, BARE, *days]
    assert records_in(write(*records), split="row", scores="running") == records


@both_formats
def test_awkward_names_read_back_alone_and_as_partners(write):
    records = [replace(BARE, players=(name, "Anne"), title=name) for name in AWKWARD]
    records += [replace(FULL, players=(name, "B", "C", f"{name}!"), id=None) for name in AWKWARD]
    assert records_in(write(*records)) == records


@both_formats
@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    names=st.lists(
        st.text(max_size=8).map(tidy).filter(fold), min_size=4, max_size=4, unique_by=fold
    ),
    note=st.text(st.characters(min_codepoint=1, codec="utf-8")),
)
def test_any_names_and_note_read_back(write, names, note):
    record = replace(FULL, players=tuple(names), note=note)
    assert records_in(write(record)) == [record]


@both_formats
def test_a_match_without_a_complete_manche_reads_back_as_playing(write):
    begun = replace(BARE, manches=(Manche(1, Log()),), status=None)
    assert records_in(write(begun)) == [replace(BARE, manches=(), status=Status.PLAYING)]


def test_the_breakdown_is_written_where_it_is_known_and_empty_elsewhere():
    count = Count((Claim(most_cards=True), Claim()), wips=(1, 0), rest=1)
    rows = rows_of(as_csv(replace(BARE, manches=(Manche(1, count), *BARE.manches))))
    assert [list(row.values())[4:11] for row in rows[:3]] == [
        ["3", "2", "0", "0", "0", "0", "1"],
        ["9", "0", "2", "2", "1", "4", "0"],
        ["7", "", "", "", "", "", ""],
    ]


def test_text_that_a_spreadsheet_would_convert_stays_text():
    names = ["=1+1", "+32", "-x", "@me", "007", "TRUE", "May 5"]
    records = [replace(BARE, players=(name, "Zoë")) for name in names]
    assert as_csv(*records).startswith(b"\xef\xbb\xbf")
    assert [row["player"] for row in rows_of(as_csv(*records))[::2]] == [f"'{n}" for n in names]
    cells = load_workbook(BytesIO(as_xlsx(*records))).active["D"][1::2]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]


@pytest.mark.parametrize("shown", ["5/10/2026 2:30", "10/5/26 2:30 AM", "05-10-2026"])
def test_an_export_survives_being_sorted_and_saved_with_other_dates(shown):
    rows = [row | {"date": shown} for row in reversed(rows_of(as_csv(FULL)))]
    assert records_in(saved_again(rows)) == [FULL]


def test_a_date_that_someone_changed_beats_the_exact_one():
    rows = [row | {"date": "13/03/2026"} for row in rows_of(as_csv(FULL))]
    assert records_in(saved_again(rows))[0].played == date(2026, 3, 13)


@pytest.mark.parametrize(
    ("column", "cell"),
    [("points", "1O"), ("status", "done"), ("rules", "house"), ("ends", "0 wins"), ("guests", "9")],
)
def test_a_spoilt_cell_of_an_export_is_an_error_in_its_column(column, cell):
    rows = rows_of(as_csv(FULL))
    rows[0][column] = cell
    (problem,) = read_sheet(saved_again(rows)).problems
    assert (problem.line, problem.is_error) == (2, True)
    assert Voice().say(problem.message).startswith(f"Column “{column}”: “{cell}”")


@pytest.mark.parametrize("lost", range(4))
def test_an_export_that_lost_a_row_is_refused(lost):
    rows = rows_of(as_csv(FULL))
    del rows[lost]
    sheet = read_sheet(saved_again(rows))
    assert (sheet.matches, [problem.is_error for problem in sheet.problems]) == ((), [True])


def test_a_total_row_under_an_export_is_left_out_with_a_warning():
    sheet = read_sheet(as_csv(BARE) + b"Total,2,2,,11,,,,,,,3,3\r\n")
    assert [match.record for match in sheet.matches] == [BARE]
    assert [(problem.line, problem.is_error) for problem in sheet.problems] == [(4, False)]


def test_an_export_that_excel_opened_in_one_column_and_saved_reads_back():
    record = replace(FULL, note="")
    text = StringIO()
    lines = as_csv(record).decode("utf-8-sig").splitlines()
    csv.writer(text, delimiter=";").writerows([line] for line in lines)
    assert records_in(text.getvalue()) == [record]
