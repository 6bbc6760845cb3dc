"""An evening on paper: a round's draw, its blank slips, and the result."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.display.figures import figure
from games.hall.seats_by_name import shown_tables, side_letter
from games.ledger.evening_state import Drawn, EveningState
from scoring.evening_standing import WHOLE, Gain, Part
from scoring.names import side_name
from scoring.rules import End, Until

# A slip is never split, so it must fit on a page. An end that is not fixed gets the usual lines.
MOST_LINES, USUAL_LINES = 24, 10
# Two slips stand side by side while a name's words fit over a column.
MOST_SIDES_ON_HALF_A_PAGE, LETTERS_ACROSS_HALF_A_PAGE = 4, 44

# What fits across A4: the letters of a name beside no round, and those that each round takes.
LETTERS_OF_A_NAME, LETTERS_OF_A_ROUND, MOST_ROUNDS_SHOWN = 72, 4.5, 12

# A short list of short names is set larger.
MOST_ROOMY_NAMES, MOST_ROOMY_ROUNDS, MOST_ROOMY_LETTERS = 24, 5, 26

MEAN, SCALED = "*", "°"


class Sitter(NamedTuple):
    name: str
    letter: str


class PrintedTable(NamedTuple):
    """`sitters` run clockwise, and the last of them deals first."""

    number: int
    sitters: list[Sitter]
    sides: list[str]


class BlankSlips(NamedTuple):
    tables: list[PrintedTable]
    manches: range
    wide: bool


class ResultLine(NamedTuple):
    """Names that are `long` are set smaller, so that two lines take the height of one."""

    rank: int
    names: list[str]
    long: bool
    rounds: list[str]
    deciding: str
    other: str


class Result(NamedTuple):
    rounds: range
    lines: list[ResultLine]
    legend: list[str]
    roomy: bool


def printed_tables(state: EveningState, drawn: Drawn) -> list[PrintedTable]:
    return [
        PrintedTable(
            table.number,
            [Sitter(state.people[p].name, side_letter(state, table, p)) for p in table.seats],
            [side_name(state.names(side)) for side in table.result.sides],
        )
        for table in shown_tables(drawn)
    ]


def blank_slips(state: EveningState, drawn: Drawn) -> BlankSlips:
    tables, end = printed_tables(state, drawn), End.parse(state.evening.end)
    lines = min(end.target, MOST_LINES) if end.until is Until.MANCHES else USUAL_LINES
    return BlankSlips(tables, range(1, lines + 1), wide=any(map(_needs_the_width, tables)))


def result_of(state: EveningState) -> Result:
    """With more rounds than fit across a page, it gives the totals alone."""
    by_wins = state.evening.by_wins
    shown = len(state.rounds) if len(state.rounds) <= MOST_ROUNDS_SHOWN else 0
    room, lines = LETTERS_OF_A_NAME - shown * LETTERS_OF_A_ROUND, []
    for place in state.standing:
        names = state.names(place.players)
        figures = (place.wins, place.points) if by_wins else (place.points, place.wins)
        rounds = [_gained(gain, state) for gain in place.gains[:shown]]
        is_long = max(map(_width, names)) > room
        lines.append(ResultLine(place.rank, names, is_long, rounds, *map(figure, figures)))
    marks = {
        MEAN: _("the round’s mean, for sitting out or an abandoned match"),
        SCALED: _("scaled down, for a short table"),
    }
    used = {cell[-1] for line in lines for cell in line.rounds}
    legend = [f"{mark} {meaning}" for mark, meaning in marks.items() if mark in used]
    is_roomy = (
        len(state.came) <= MOST_ROOMY_NAMES
        and shown <= MOST_ROOMY_ROUNDS
        and all(_width(person.name) <= MOST_ROOMY_LETTERS for person in state.came)
    )
    return Result(range(1, shown + 1), lines, legend, is_roomy)


def _width(name: str) -> float:
    """In ordinary letters, of which a capital takes about one and a third."""
    return len(name) + sum(map(str.isupper, name)) / 3


def _needs_the_width(table: PrintedTable) -> bool:
    sides = len(table.sides)
    longest = max(len(word) for side in table.sides for word in side.replace("-", " ").split())
    return sides > MOST_SIDES_ON_HALF_A_PAGE or longest * sides > LETTERS_ACROSS_HALF_A_PAGE


def _gained(gain: Gain, state: EveningState) -> str:
    if gain.part in (Part.ABSENT, Part.HIDDEN, Part.LEFT):
        return "–"
    by_wins = state.evening.by_wins
    value = gain.wins if by_wins else gain.points
    if gain.part in (Part.SAT_OUT, Part.ABANDONED):
        return figure(value) + MEAN
    is_scaled = value and gain.share != WHOLE and (by_wins or state.ranking.fixed_manches)
    return figure(value) + (SCALED if is_scaled else "")
