"""Columns, rows and worksheets are known by what is in them, whatever they are called."""

import pytest

from games.transfer.sheets import ColumnChoice, Role, SheetOptions, read_sheet
from tests.games.transfer.test_sheet_rules import ONE, TWO, D, read, said, scores
from tests.games.transfer.test_sheet_workbooks import saved, workbook

F = "2026-03-20"
TABLES = "Anne 7, Bruno 4 / Els 5, Dirk 6"
THRICE = "Anne 7 6 2, Bruno 4 5 9"
TWICE = f"{ONE} / Anne 3 2, Bruno 8 9"


def roles(sheet):
    return " ".join(f"{c.role}{'?' * c.doubtful}" for c in sheet.tops[0].columns)


@pytest.mark.parametrize(
    ("rows", "expected", "read_as"),
    [
        (f"Quand,Anne,Bruno|{D},7,4|{F},6,5", TWO, "date scores scores"),
        (f"Day,,Anne,Bruno|Fri,{D},7,4|Fri,{F},6,5", TWO, "left-out date scores scores"),
        (
            "Giro,Anne,Bruno|1,7,4|2,6,5|3,2,9|1,3,8|2,2,9",
            f"{THRICE} / Anne 3 2, Bruno 8 9",
            "manche scores scores",
        ),
        (
            "Gara,Anne,Bruno|1,7,4|,6,5|2,3,8|,2,9|3,7,4|,6,5",
            f"{TWICE} / {ONE}",
            "match scores scores",
        ),
        (
            "Tisch,Anne,Bruno,Els,Dirk|1,7,4|2,,,3,8|1,6,5|2,,,5,6",
            f"{ONE} / Els 3 5, Dirk 8 6",
            "table" + " scores" * 4,
        ),
        ("Anne,Bruno,Samen|7,4,11|6,5,11", ONE, "scores scores total"),
        ("Anne,Bruno,Cumul|7,4,11|6,5,22|2,9,33", THRICE, "scores scores total"),
        (
            "Anne,Zo ver,Bruno,Al|7,7,4,4|6,13,5,9|2,15,9,18",
            THRICE,
            "scores left-out scores left-out",
        ),
        (
            "Anne,Bruno,Els,Met|7,4,,2|6,5,,2|2,5,4,3|3,3,5,3",
            f"{ONE} / Anne 2 3, Bruno 5 3, Els 4 5",
            "scores scores scores left-out",
        ),
        ("Anne,Bruno,Pot|7,4,0.5|6,5,0.5|2,9,1", THRICE, "scores scores left-out"),
        (
            "Anne,Bruno,Pot|7,4,5|6,5,5|2,9,10|3,8,5|7,4,10|6,5,10",
            "Anne 7 6 2 3 7 6, Bruno 4 5 9 8 4 5",
            "scores scores left-out",
        ),
        ("Anne,Bruno,Pot|7,4,2|6,5,2", f"{ONE}, Pot 2 2", "scores scores scores?"),
        (
            "Anne,Bruno,Pot|7,4,4|13,9,1|15,18,2|18,26,1|26,30,4",
            "Anne 7 6 2 3 8, Bruno 4 5 9 8 4",
            "scores scores left-out",
        ),
        (
            "Anne,Bruno,Pot,Samen|7,4,2,11|6,5,2,11|2,9,2,11|8,3,2,11|5,6,2,11",
            "Anne 7 6 2 8 5, Bruno 4 5 9 3 6",
            "scores scores left-out total",
        ),
        (
            "Anne,Bruno,Jan,Total|6,6,1,13|4,9,2,15|3,6,3,12|8,6,1,15|9,0,2,11|3,4,3,10",
            "Anne 6 4 3 8 9 3, Bruno 6 9 6 6 0 4, Jan 1 2 3 1 2 3",
            "scores scores scores total",
        ),
        (
            "Name,1,2,3|Els,5,3,2|Noël,0,0,0|Tom,1,7,5|Jef,5,1,4",
            "Els 5 3 2, Noël 0 0 0, Tom 1 7 5, Jef 5 1 4",
            "name scores scores scores",
        ),
        (",1,2|Wim,8,4|Luc,1,1|Mia,2,2", "Wim 8 4, Luc 1 1, Mia 2 2", "name scores scores"),
        (
            "Naam,Punten,Naam,Punten|Anne,7,Bruno,4|Anne,6,Bruno,5|Anne,2,Bruno,9",
            THRICE,
            "name points name points",
        ),
        (
            f"Datum,Anne,Bruno,Dag|{D},7,4,|{D},6,5,|{F},6,,5|{F},3,,8",
            f"{ONE} / Anne 6 3, Dag 5 8",
            "date scores scores scores?",
        ),
        ("Anne,Bruno,Wippen|7,4,1|6,5,0", f"{ONE}, Wippen 1 0", "scores scores scores?"),
        (
            f"Date,Game,Anne,Bruno|{D},Wippen,7,4|{D},wipen,6,5|{D},idem,2,9|{F},Wiezen,30,2",
            THRICE,
            "date game scores scores",
        ),
        ("Anne,Bruno|11,0", "Anne 11, Bruno 0", "scores scores"),
        ("Anne,Som|7,4|5,6|2,9", "Anne 7 5 2, Som 4 6 9", "scores scores?"),
        (
            f"Date,Game,Anne,Bruno|{D},Wippen,7,4|2026-03-14,Wippen,6,5",
            TWO,
            "date game scores scores",
        ),
        (
            f"Date,Spel,Anne,Bruno|{D},Wippen,7,4|{F},Whist,30,-30|,Wippen,6,5",
            TWO,
            "date game scores scores",
        ),
        ("Wie,Wat|Anne,7|Bruno,4|Anne,6|Bruno,5|Anne,2|Bruno,9", THRICE, "name points"),
        ("Qui,1,2,Samen|Anne,7,6,13|Bruno,4,5,9", ONE, "name scores scores total"),
        (
            "Naam,Kaarten,Azen,Wips,Samen|Anne,4,3,1,8|Bruno,3,1,0,4",
            "Anne 8, Bruno 4",
            "name left-out left-out left-out points",
        ),
        (
            "Naam,Punten,Wips,Totaal|Anne,7,1,8|Bruno,4,0,4|Anne,6,0,6|Bruno,5,2,7",
            ONE,
            "name points left-out left-out?",
        ),
        ("Name,Score,Name,Score|Anne,7,Bruno,4|Els,5,Dirk,6", TABLES, "name points name points"),
        (
            "Naam,Tegenstander,Voor,Tegen|Anne,Bruno,7,4|Els,Dirk,5,6",
            TABLES,
            "name opponent points opponent-points",
        ),
        ("Naam,Club,Een,Twee|Anne,Gent,7,6|Bruno,Luik,4,5", ONE, "name left-out? scores scores"),
        (
            "Thuis,Uit,T,U,Won|Anne,Bruno,7,4,Anne|Bruno,Anne,5,6,Anne|Bruno,Anne,9,2,Bruno",
            THRICE,
            "name opponent points opponent-points left-out",
        ),
        (
            "Naam,Met,Voor,Naam,Met,Tegen|A,C,7,B,D,4|C,A,6,D,B,5",
            "A+C 7 6, B+D 4 5",
            "name name points name name points",
        ),
    ],
)
def test_a_column_is_known_by_its_cells(rows, expected, read_as):
    sheet = read(rows)
    assert (scores(sheet), roles(sheet)) == (expected, read_as)
    assert not any(problem.is_error for problem in sheet.problems)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Anne,Bruno,Els|7,3,1|4,5,2|2,6,3", "Anne 7 4 2, Bruno 3 5 6, Els 1 2 3"),
        ("E,A,B|1,7,3|2,4,6|3,2,6|4,5,2|5,3,3", "E 1 2 3 4 5, A 7 4 2 5 3, B 3 6 6 2 3"),
        ("Anne,Bruno,Els,Dirk|2,2,2,5|4,4,2,2", "Anne 2 4, Bruno 2 4, Els 2 2, Dirk 5 2"),
        ("Anne,Bruno,Els|3,3,6", "Anne 3, Bruno 3, Els 6"),
        ("Anne,Bruno,Els|7,4,0|6,5,0|2,9,0", f"{THRICE}, Els 0 0 0"),
        ("Anne,Bruno,Els|7,4,/|6,5,/", ONE),
        ("Anne en Els,Bruno ET Dirk|7,4", "Anne+Els 7, Bruno+Dirk 4"),
        ("Jan en Alleman,Bruno|7,4", "Jan en Alleman 7, Bruno 4"),
        ("Name,Points|A and C,7|B and D,4|A en B,6|C en D,5", "A+C 7, B+D 4 / A+B 6, C+D 5"),
        (f"Quand,Anne,Bruno|{D},7,4|,6,5|Stand,13,9|{D},3,8|,2,9|Stand,5,17", TWICE),
        ("Match,Anne,Bruno|1,7,4|1,6,5|Fin,13,9|2,3,8|2,2,9|Fin,5,17|Tout,18,26", TWICE),
        (f"Date,Name,Points|{D},Anne,7|,Bruno,4|,Anne,6|,Bruno,5|Fin,Anne,13|Fin,Bruno,9", ONE),
    ],
)
def test_what_is_plain_needs_no_word(rows, expected):
    sheet = read(rows)
    assert (scores(sheet), said(sheet)) == (expected, [])


@pytest.mark.parametrize(
    ("rows", "expected", "warning"),
    [
        ("Anne,Bruno|7,4|6,5|13,9|3,8|2,9|5,17", TWICE, "4: Rows such as this one add up"),
        ("Anne,Bruno|7,4|14,8|21,12", "Anne 7 7 7, Bruno 4 4 4", "running totals"),
        (f"Date,Anne,Bruno|{D},7,4|,13,9|Fin,13,9", ONE, "running totals"),
        (f"Date,Anne,Bruno|{D},7,4|,6,5|Fin,13,9|{F},3,8|,2,9|Fin,5,18", TWICE, "total says 18"),
        ("Anne,Bruno,Total|7,4,11|6,5,11|,,11", ONE, "4: Column “Total”: This row has a total"),
        ("Name,1,2|Anne,7,6|Bruno,4,5|Samen,11,11", ONE, "“Samen” adds up"),
        ("Name,Points|Anne,7|Bruno,4|Samen,11|Anne,6|Bruno,5|Samen,11", ONE, "“Samen” adds up"),
        ("Name,Tegen,V,T|Anne,Bruno,7,4|Bruno,Anne,4,7|Els,Dirk,5,6|Dirk,Els,6,5", TABLES, "once"),
    ],
)
def test_a_row_that_only_repeats_others_is_not_counted(rows, expected, warning):
    sheet = read(rows)
    assert scores(sheet) == expected
    assert warning in " ".join(said(sheet))


@pytest.mark.parametrize(("rows", "doubted"), [("3,4,4|1,2,8", "?"), ("7,4,4|6,5,8", "")])
def test_a_column_that_is_left_out_by_choice_is_named_if_the_manches_need_it(rows, doubted):
    sheet = read(f"Els,Dirk,Mia|{rows}", ignore=("Mia",))
    assert (sheet.players, roles(sheet)) == (("Els", "Dirk"), f"scores scores left-out{doubted}")
    assert any("only add up with it" in words for words in said(sheet)) == bool(doubted)


@pytest.mark.parametrize(("one", "other"), [("Anne", "Anne."), ("Jean-Luc", "jean - luc")])
def test_names_that_differ_only_in_punctuation_get_a_warning(one, other):
    sheet = read(f"Name,Points|{one},7|Bruno,4|{other},6|Bruno,5")
    assert sheet.players == (one, "Bruno", other)
    assert f"“{other}” and “{one}” are read as two players" in " ".join(said(sheet))


def test_what_the_cells_suggest_can_be_overruled():
    assert scores(read("A,B|7,4|6,5|13,9", scores="each")) == "A 7 6 13, B 4 5 9"
    choice = ColumnChoice("Samen", Role.SCORES)
    assert "Samen" in read("Anne,Bruno,Samen|7,4,11|6,5,11", columns=(choice,)).players
    choices = (ColumnChoice("Thuis", Role.PLAYER), ColumnChoice("Uit", Role.OPPONENT))
    rows = "Thuis,Uit,T,U|Anne,Bruno,7,4|Els,Dirk,5,6"
    assert roles(read(rows)) == "left-out? left-out? scores scores"
    assert scores(read(rows, columns=choices)) == TABLES


@pytest.mark.parametrize(
    ("rows", "choices", "cause"),
    [
        (
            f"Date,Round,Points,Note|{D},1,7,x y" + f"|{D},1,4" * 50,
            {},
            "whose points are in “Points”",
        ),
        ("Wips,Aces,Points" + "|1,1,7|0,3,4" * 50, {}, "whose points are in “Points”"),
        ("Match,Gains" + "|1,7|1,4" * 50, {}, "Only “Gains” holds scores"),
        ("Anne,Bruno|7,4|6,5", {"Anne": Role.DATE, "Bruno": Role.DATE}, "the same role"),
        ("Name,Tegen,Points|A,B,7|B,A,4", {"Tegen": Role.OPPONENT}, "needs a column of points"),
    ],
    ids=range(5),
)
def test_columns_that_cannot_be_read_give_one_cause(rows, choices, cause):
    sheet = read(rows, columns=tuple(ColumnChoice(*choice) for choice in choices.items()))
    (problem,) = said(sheet)
    assert cause in problem
    assert (sheet.problems[0].is_error, len(sheet.tops)) == (True, 1)


@pytest.mark.parametrize(
    ("days", "lines"),
    [
        ("2025-03-07 1925-03-14 2052-03-21 2025-03-28", [3, 4]),
        ("2026-03-06 2025-03-13 2026-03-20", [3]),
        ("2025-12-19 2026-01-09 2026-09-04", []),
        ("2019-03-01 2019-03-08 2019-03-15 2026-03-06 2026-03-13 2026-03-20", []),
    ],
)
def test_a_year_far_from_its_neighbours_gets_a_warning(days, lines):
    sheet = read("Date,Anne,Bruno" + "".join(f"|{day},7,4" for day in days.split()))
    assert [problem.line for problem in sheet.problems] == lines
    assert len(sheet.matches) == len(days.split())


def test_a_long_sheet_is_decided_on_a_sample_and_checked_in_full():
    rows = [f"{n % 4 + 1},{n % 9 + 1},{10 - n % 9},11" for n in range(2000)]
    rows[300] = "1,oops,4,11"
    sheet = read("Giro,Anne,Bruno,Samen|" + "|".join(rows))
    assert roles(sheet) == "manche scores scores total"
    assert [problem.line for problem in sheet.problems if problem.is_error] == [302]


MARCH = [["Date", "Anne", "Bruno"], [D, 7, 4], [D, 6, 5]]
APRIL = [["Date", "Anne", "Bruno"], ["2026-04-03", 3, 8], ["2026-04-03", 2, 9]]


@pytest.mark.parametrize(
    "summary",
    [
        [["Name", "Points"], ["Bruno", 26], ["Anne", 18]],
        [["Name", "Played", "Won", "Haul"], ["Anne", 2, 1, 18], ["Bruno", 2, 1, 26]],
        [["Anne", "Bruno"], [18, 26]],
        [["Date", "Anne", "Bruno"], [D, 13, 9], ["2026-04-03", 5, 17]],
        [["Name", "Maart", "April"], ["Anne", 13, 5], ["Bruno", 9, 17]],
    ],
)
def test_a_worksheet_that_sums_up_the_others_is_left_out(summary):
    sheet = read_sheet(saved(workbook(Stand=summary, March=MARCH, April=APRIL)))
    assert scores(sheet) == TWICE
    assert said(sheet) == [
        "1: Worksheet “Stand”: It only sums up the other worksheets, so it is left out."
    ]


def test_a_match_that_ends_like_another_is_no_summary_and_a_choice_keeps_one():
    turned = [["Name", 1, 2, "Total"], ["Anne", 8, 5, 13], ["Bruno", 3, 6, 9]]
    assert len(read_sheet(saved(workbook(March=MARCH, Late=turned))).matches) == 2
    data = saved(workbook(March=MARCH, Late=[["Anne", "Bruno"], [13, 9]]))
    options = SheetOptions(columns=(ColumnChoice("Anne", Role.SCORES, worksheet="Late"),))
    assert [len(read_sheet(data, it).matches) for it in (SheetOptions(), options)] == [1, 2]
