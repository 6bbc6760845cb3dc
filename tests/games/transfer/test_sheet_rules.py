"""Sheets are written here with `|` between rows, and matches as `Anne 7 6, Bruno 4 5`."""

from datetime import date

import pytest

from games.transfer.sheets import SheetOptions, looks_like_sheet, read_sheet
from scoring.entries import Status
from scoring.problems import Code
from scoring.voice import Voice

ONE = "Anne 7 6, Bruno 4 5"
TWO = "Anne 7, Bruno 4 / Anne 6, Bruno 5"
D, E = "2026-03-13", "2026-03-14"


def read(rows, **options):
    return read_sheet(rows.replace("|", "\n"), SheetOptions(**options))


def scores(sheet):
    return " / ".join(
        ", ".join(
            " ".join(["+".join(names), *(str(m.entry.points[side]) for m in match.record.manches)])
            for side, names in enumerate(match.record.sides)
        )
        for match in sheet.matches
    )


def said(sheet):
    messages = [f"{p.line}: {Voice().say(p.message)}" for p in sheet.problems]
    return [message for message in messages if "without a date" not in message]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Anne;Bruno|7,0;4,0|6,0;5,0", ONE),
        ("Wippen, 2026, café|Anne\tBruno|7.0\t 4 |6\t5", ONE),
        ("Club,De Kroon|Season,2026||Anne,Bruno|---,---|7,4|Anne,Bruno|6,5", ONE),
        (",,|,Anne,,Bruno,Dirk|,pts,,pts,pts|,7,,4,x|,6,,5", ONE),
        ("N° de partie,Anne,Bruno|1,7,4|,6,5", ONE),
        ("GameID,Anne,Bruno|1,7,4|1.0,6,5", ONE),
        ("RONDES,Anne,Bruno|R1,7,4|R1,6,5", TWO),
        (f"Jour,Anne,Bruno|{D}|,7,4|{E}|,6,5", TWO),
        ("Manche,Anne,Bruno|1,7,4||2,6,5|3|4", ONE),
        ("Manche,Anne,Bruno,Som|1,7,4,11|2,6,5,11|Total:,13,9,22", ONE),
        (",Anne,Bruno|,7,4|Subtotal,7,4|,6,5|Totaal,6,5|Grand total,13,9", TWO),
        (f"Date,Match,Anne,Bruno|{D},1,7,4|2026-03-20,1,6,5", TWO),
        (f"Date,Match,Round,Anne,Bruno|{D},1,1,7,4|{E},1,1,6,5", TWO),
        ("Match,Round,Anne,Bruno|1,2,6,5|1,1,7,4", ONE),
        ("Name,total_score|Anne,7|Bruno,4|ANNE,6|bruno,5", ONE),
        ("Points,Round,Player|6,2,Anne|7,1,Anne|4,1,Bruno|5,2,Bruno", ONE),
        ("Round,Player,Points|2,Anne,6|2,Bruno,5|1,Anne,7|1,Bruno,4", ONE),
        ("Round,Player,Points|1,Anne,7|,Bruno,4|1,Total,11|2,Anne,6|,Bruno,5", ONE),
        ("Player,Points,Total|Anne,7,7|Bruno,4,4|Anne,6,13|Bruno,5,9", ONE),
        (
            "Round,Player,Points|1,Anne,7|1,Bruno,4|1,Dirk,6|1,Els,5",
            "Anne 7, Bruno 4, Dirk 6, Els 5",
        ),
        ("Player,Points|A,7|B,4|C,-|D,-|A,-|B,-|C,6|D,5", "A 7, B 4 / C 6, D 5"),
        ("Player,R1,R2,Total points|Anne,7,6,13|Bruno,4,5,9|Total,11,11,22", ONE),
        ("Anne & Els,Bruno+Dirk|7,4", "Anne+Els 7, Bruno+Dirk 4"),
        ("Player,Points|A + C,7|B + D,4|D + B,5|C + A,6", "A+C 7 6, B+D 4 5"),
        ("Match,Anne,007|1,7,4", "Anne 7, 007 4"),
        (
            "Table,Match,A,B,C,D|1,1,7,4|2,2,,,3,8|1,,6,5|2,,,,5,6",
            "A 7 6, B 4 5 / C 3 5, D 8 6",
        ),
    ],
)
def test_plain_habits_are_read_without_a_word(rows, expected):
    sheet = read(rows)
    assert (scores(sheet), said(sheet)) == (expected, [])


@pytest.mark.parametrize(
    ("rows", "expected", "warning"),
    [
        ("Anne,Bruno|7,4||6,5", ONE, "4: Empty rows"),
        ("Player,Points|A,7|B,4||C,6|D,5", "A 7, B 4, C 6, D 5", "5: Empty rows"),
        ("Player,1|A,7|B,4||C,6|D,5", "A 7, B 4, C 6, D 5", "5: Empty rows"),
        (",Anne,Bruno|,7,4|Second match|,6,5", ONE, "4: Empty rows"),
        ("Anne,Bruno|7,4|13,9", ONE, "2: The scores keep rising"),
        (",Anne,Bruno|,7,4|,6,5|Total,13,8", ONE, "4: Column “Bruno”: The total says 8, but"),
        ("Anne,Bruno,Total|7,4,11|6,5,12", ONE, "3: Column “Total”: The total says 12"),
        ("Player,1,2,Total|Anne,7,6,12|Bruno,4,5,9", ONE, "add up to 13"),
        ("Anne,Bruno,Note|7,4,total chaos|6,5", ONE, "1: Column “Note”: It holds text"),
        ("Deal,Anne,Bruno|Anne,7,4|Bruno,6,5", ONE, "1: Column “Deal”: It holds text"),
        ("#,Anne,Bruno|1,7,4|2,6,5", ONE, "1: Column “#”: It only counts"),
        ("Anne,Bruno|7,4,,3|6,5", ONE, "1: Column “D”: It has no heading"),
        (f"Date,Anne,Bruno|{D},7,4|,6,5|Kept by Els", ONE, "4: Column “Date”: “Kept by Els”"),
        (f"Date,Match,Anne,Bruno|{D},1,7,4|{E},1,6,5", ONE, "3: Column “Match”: Match 1 runs on"),
        (f"Date,Anne,Bruno|{D} 20:00,7,4|{D} 21:00,6,5", ONE, "3: Column “Date”: A new time"),
        ("Date,Anne,Bruno|1/2/26,7,4|1/2/26,6,5", ONE, "2: Column “Date”: Dates such as"),
        ("Match,Player,Points|1,Anne,7|1,Anne,6|1,Bruno,4|1,Bruno,5", ONE, "belong together"),
        ("Anne,Bruno|7,4||Bruno,Els|6,5", "Anne 7, Bruno 4 / Bruno 6, Els 5", "4: This row is"),
        ("Match,A,B|1,7,4|2,6,5|1,3,8", "A 7, B 4 / A 6, B 5 / A 3, B 8", "comes again"),
        ("Match,A,B,C|1,7,4|1,2,3,6", "A 7, B 4 / A 2, B 3, C 6", "3: Column “Match”: The players"),
        ("Row,A,B|1,7,4|2,7,4|3,7,4|4,7,4|5,7,4", "A 7 7 7 7 7, B 4 4 4 4 4", "only counts"),
        ("A,B|7,4|2,9|3,8|12,21", "A 7 2 3, B 4 9 8", "5: Rows such as this one add up"),
        ("N°,A,B|1,4,3|2,1,6|3,5,9", "A 4 1 5, B 3 6 9", "4: Column “A”: These scores are"),
        ('A,B,Note|7,4,"|6,5,"|3,8,', "A 7 3, B 4 8", "2: A quoted cell runs on"),
    ],
)
def test_every_guess_comes_with_a_warning(rows, expected, warning):
    sheet = read(rows)
    assert scores(sheet) == expected
    assert warning in "\n".join(said(sheet))
    assert not any(problem.is_error for problem in sheet.problems)


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("Anne,Bruno|7,4|6.5,5", "3: Column “Anne”: “6.5” is not a score"),
        ("Anne,Bruno|7,4|6,-5", "3: Column “Bruno”: “-5” is not a score"),
        ("Anne,Bruno|100,4", "2: Column “Anne”: “100” is not a score"),
        ("Anne,Bruno|7,4|6,#REF!", "3: Column “Bruno”: “#REF!” is not a score"),
        ("sep=;|Anne;Bruno|7;4|6;?", "3: Column “Bruno”"),
        ('Anne,Bruno,Note|7,4,"two|lines"|6,?', "3: Column “Bruno”"),
        ("Anne,Bruno|7,|6,5", "2: Column “Anne”: Only Anne"),
        ("A,B,C,D,E,F,G|1,2,3,1,2,1,1", "2: Column “G”: This manche has more than 6"),
        ("Anne,anne|7,4", "Anne has two scores"),
        ("A + B,C|7,4", "A + B and C are not sides of equal size"),
        ("Match,A,B|,7,4|1,6,5", "2: Column “Match”: The match is missing"),
        ("Match,A,B|1,7,4|n/a,6,5", "3: Column “Match”: “n/a”"),
        ("Match,A,B|1,7,4|#VALUE!,6,5", "3: Column “Match”: “#VALUE!”"),
        ("Date,A,B|13/3/26,7,4|3/14/26,6,5", "3: Column “Date”: “3/14/26” has the month first"),
        ("Date,A,B|13/3,7,4", "2: Column “Date”: “13/3” is not a date"),
        ("Player,Points|A,7|,4", "3: Column “Player”: A player's name is missing"),
        ("Anne,Bruno|1O,-|7,4|6,5", "2: Column “Anne”: “1O” is not a score"),
        ("Round,A,B|1,7,4|1.2,6,5", "3: Column “Round”: “1.2”"),
        ("7,4|6,5", "1: There is no header"),
        ("Anne:Bruno|7:4", "1: There is only one column"),
        ("Title||Anne,Bruno", "3: There are no scores"),
        ("", "1: There are no scores"),
        ('A,B|7,4|6,"5|3,8', "3: A cell in this row is far too long, or opens a quote"),
        ("A,B|7,4|6\0,5", "3: This row holds a NUL"),
    ],
)
def test_an_error_names_its_row_column_and_cause(rows, error):
    sheet = read(rows)
    (problem,) = (problem for problem in sheet.problems if problem.is_error)
    assert error in f"{problem.line}: {Voice().say(problem.message)}"
    assert problem.code is Code.BAD_SHEET


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        *((cell, D) for cell in ("2026/3/13", "20260313", "46094", "13.3.26", "3/13/2026")),
        *((cell, D) for cell in ("13-Mar-26", "March 13th, 2026", "vrijdag 13 mrt. 2026")),
        ("mar. 1er déc. 2026", "2026-12-01"),
        ("13 AOÛT 99", "1999-08-13"),
        ("2026-03-13 00:00:00", D),
        *(
            (cell, f"{D} 20:30:00")
            for cell in ("13/3/26 20h30", "3/13/26 8:30 PM", "46094,854166667", "13-3-26 20.30")
        ),
        ("13 mars 2026 à 20h", f"{D} 20:00:00"),
        ("2026-03-13T20:30:05+01:00", f"{D} 20:30:05+01:00"),
    ],
)
def test_dates_are_read_as_people_write_them(cell, expected):
    assert str(read(f"Date\tA\tB|{cell}\t7\t4").matches[0].record.played) == expected


def test_each_guess_can_be_overruled():
    assert scores(read("Anne,Bruno|7,4|6,5", split="row")) == TWO
    assert scores(read("Anne,Bruno|7,4||6,5", split="blank")) == TWO
    for header in ("Player,1", "Player,Points"):
        assert scores(read(f"{header}|Anne,7|Bruno,4||Anne,6|Bruno,5", split="blank")) == TWO
    assert scores(read("A,B|7,4|13,9", scores="each")) == "A 7 13, B 4 9"
    assert scores(read("A,B|7,4|8,5", scores="running")) == "A 7 1, B 4 1"
    assert scores(read("Anne,Bruno,Stake|7,4,2|6,5,2", ignore=("STAKE",))) == ONE
    sheet = read("Date,A,B|1/2/26,7,4", dates="month-first")
    assert (sheet.matches[0].record.played, sheet.problems) == (date(2026, 1, 2), ())


def test_the_result_says_what_was_found_and_guessed():
    sheet = read("Title|Date,A,B,Els|3/13/26,7,4|3/13/26,13,9")
    assert sheet.guesses == SheetOptions("auto", "running", "month-first")
    assert (sheet.players, sheet.columns) == (("A", "B"), ("Date", "A", "B", "Els"))
    assert Voice().say(sheet.layout) == "a row per manche and a column per player"
    assert sheet.matches[0].line == 3


def test_ignoring_a_column_that_is_not_there_is_an_error():
    assert "no column “Stake”" in said(read("A,B|7,4", ignore=("Stake",)))[0]


def test_partners_sit_alternately_and_the_last_seat_deals_first():
    record = read("A + C,B + D|7,4|6,5").matches[0].record
    assert (record.players, record.seating.sides) == (("A", "B", "C", "D"), ((0, 2), (1, 3)))
    assert ([manche.dealer for manche in record.manches], record.status) == (
        [3, 0],
        Status.FINISHED,
    )


def test_running_totals_may_pass_99():
    sheet = read("A,B|" + "|".join(f"{9 * n},{2 * n}" for n in range(1, 14)))
    assert sheet.matches[0].outcome.standing.totals == (117, 26)


def test_the_judges_warning_lands_in_its_row():
    (problem,) = read(f"Date,A,B|{D},7,4|{D},1,2").problems
    assert (problem.code, problem.line) == (Code.UNLIKELY_COUNT, 3)


@pytest.mark.parametrize(
    ("fits", "too_large"),
    [
        ("A,B" + "|7,4" * 200, "A,B" + "|7,4" * 201),
        ("A" * 60 + ",B|7,4", "A" * 61 + ",B|7,4"),
        ("A,B|7,4," + "n" * 4998, "A,B|7,4," + "n" * 4999),
    ],
    ids=["manches", "name", "row"],
)
def test_limits_hold_exactly(fits, too_large):
    assert [p.code for p in read(fits).problems if p.is_error] == []
    assert [p.code for p in read(too_large).problems if p.is_error] == [Code.TOO_LARGE]


def test_a_flood_of_warnings_is_counted_and_hides_no_error():
    sheet = read("Date,A,B" + f"|{D},1,2" * 150 + f"|{D},?,2", split="row")
    assert len(sheet.problems) == 101
    assert [problem.line for problem in sheet.problems if problem.is_error] == [152]
    assert said(sheet)[-1] == "152: 51 more problems are not listed."


@pytest.mark.parametrize(
    ("text", "is_sheet"),
    [
        ("Anne\tBruno\n7\t4", True),
        ("7,4\n6,5", True),
        ("Players: Anne, Bruno\nAnne,Bruno\n7,4\nTotal:,7,4", True),
        ("Friday, 13, 2026\nplayers: Anne, Bruno\npoints Anne: 7\npoints Bruno: 4", False),
        ("joueurs : Anne; Bruno\ncount Anne: 30, 5\n12. 7♥ x 5♣, 2♦", False),
        ("Hello", False),
    ],
)
def test_a_sheet_is_told_from_a_record(text, is_sheet):
    assert looks_like_sheet(text) is looks_like_sheet(text.encode("utf-16")) is is_sheet


def test_mistyped_first_scores_are_not_taken_for_the_header():
    sheet = read("Anne,Bruno|7 pts,4 pts|6,5|3,8")
    assert sheet.players == ("Anne", "Bruno")
    assert [problem.line for problem in sheet.problems if problem.is_error] == [2, 2]


@pytest.mark.parametrize(
    "rows",
    [
        "player,points|A + B,7|C + D,4|A + C,6|B + D,5",
        "round,player,points|1,A + B,7|1,C + D,4|1,A + C,6|1,B + D,5",
        f"date,match,player,points|{D},1,A + B,7|,,C + D,4|,,A + C,6|,,B + D,5",
    ],
)
def test_a_player_who_comes_again_with_another_partner_starts_a_manche(rows):
    assert scores(read(rows)) == "A+B 7, C+D 4 / A+C 6, B+D 5"


@pytest.mark.parametrize(
    "rows",
    [
        ",Anne,Bruno|,7,4|,6,5|Total soirée,13,9",
        "#,Anne,Bruno|1,7,4|2,6,5|Totaal van de avond,13,10",
        "Table,Anne,Bruno|1,7,4|1,6,5|Total for Friday,13,9",
        "Anne,Bruno,Remark|7,4|6,5|13,9,total for Friday",
        "Anne,Bruno,Remark|7,4|6,5|13,10,Sum so far:",
        "Anne,Bruno,Remark|7,4|6,5,total chaos",
        "Anne,Bruno,|7,4|6,5,total chaos",
    ],
)
def test_a_longer_total_label_is_told_from_a_remark(rows):
    assert scores(read(rows)) == ONE


def test_a_player_may_go_by_the_initial_n():
    assert scores(read("A,B,N|7,4,0|2,5,4")) == "A 7 2, B 4 5, N 0 4"
    assert scores(read("N,Anne,Bruno|1,7,4|2,6,5")) == ONE


def test_a_match_column_of_nothing_but_n_a_is_an_error():
    sheet = read("Match,Anne,Bruno|n/a,7,4")
    assert [problem.line for problem in sheet.problems if problem.is_error] == [2]


def test_reading_stops_at_a_match_that_is_far_too_long_and_at_no_other():
    endless = "Anne,Bruno\n" + "7,4\n4,7\n" * 1500 + "7,oops\n"
    errors = [problem for problem in read_sheet(endless).problems if problem.is_error]
    assert [(problem.code, problem.line) for problem in errors] == [("too_large", 202)]
    assert len(read_sheet(endless, SheetOptions(split="row")).matches) == 3000
    evenings = "Anne,Bruno\n" + ("7,4\n4,7\n" * 100 + "\n") * 6
    assert len(read_sheet(evenings, SheetOptions(split="blank")).matches) == 6
