"""The user overrules the role of a column, and is shown how each was read."""

import pytest

from games.transfer.sheets import ColumnChoice, Role, suggested_option
from tests.games.transfer.test_sheet_rules import ONE, D, E, read, said, scores


def leave_out(column, **where):
    return (ColumnChoice(column, Role.LEFT_OUT, **where),)


@pytest.mark.parametrize("name", ["Pot", "POT", "c", "C:C"])
def test_a_column_is_named_by_its_heading_or_its_letter(name):
    sheet = read("Anne,Bruno,Pot|7,4,2|6,5,1", columns=leave_out(name))
    assert (scores(sheet), said(sheet)) == (ONE, [])
    assert [column.chosen for column in sheet.tops[0].columns] == [False, False, True]


def test_a_choice_wins_over_the_heading():
    sheet = read("Anne,Som|7,4|6,5", columns=(ColumnChoice("Som", Role.SCORES),))
    assert scores(sheet) == "Anne 7 6, Som 4 5"


@pytest.mark.parametrize(
    ("rows", "choice", "error"),
    [
        ("Anne,Bruno|7,4", leave_out("Pot"), "no column “Pot”"),
        ("Anne,Bruno|7,4", leave_out("Anne", worksheet="May"), "in a worksheet “May”"),
        ("Anne,Bruno|7,4", leave_out("Anne", line=2), "no column “Anne”"),
        ("Anne,Bruno,A|7,4,1", leave_out("A"), "Write A:A or C:C"),
        ("Anne,Pot,Bruno,Pot|7,1,4,1", leave_out("Pot"), "Write B:B or D:D"),
    ],
)
def test_a_choice_must_name_one_column(rows, choice, error):
    errors = [p.line for p in read(rows, columns=choice).problems if p.is_error]
    assert errors
    assert error in " ".join(said(read(rows, columns=choice)))


def test_a_remembered_choice_may_name_no_column():
    assert said(read("Anne,Bruno|7,4", columns=leave_out("Pot", remembered=True))) == []


def test_the_top_is_given_in_spite_of_errors_and_is_bounded():
    (top,) = read("Title|Date,Anne,A" + f"|{D},7,4|,oops,5" * 10).tops
    assert (top.line, top.lines) == (2, (3, 4, 5, 6, 7, 8))
    assert [(c.letter, c.name, c.role, c.cells[:2]) for c in top.columns] == [
        ("A", "Date", Role.DATE, (D, "")),
        ("B", "Anne", Role.SCORES, ("7", "oops")),
        ("C", "C:C", Role.SCORES, ("4", "5")),
    ]


def test_the_shape_outlasts_new_rows_new_players_and_choices():
    shape = read(f"Date,Anne,Bruno,Pot|{D},7,4,2").shape
    later = f"Date,Anne V.,Bruno,Els,Pot|{D},7,4,,2|{E},3,4,4,1"
    assert read(later).shape == read(later, columns=leave_out("Date")).shape == shape
    assert read(f"Date,Player,Points|{D},Anne,7|{D},Bruno,4").shape != shape


def test_a_message_carries_the_option_that_it_speaks_of():
    problems = read("Date,Anne,Bruno|1/2/26,7,4||,1,1").problems
    assert [suggested_option(problem.message) for problem in problems] == [
        ("dates", "month-first"),
        ("split", "blank"),
        None,
    ]
