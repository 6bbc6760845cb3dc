"""What goes into reading a sheet, and what comes out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from scoring.entries import Record
from scoring.phrases import Phrase
from scoring.problems import Problem
from scoring.scores import Outcome

Split = Literal["auto", "row", "blank"]
Scores = Literal["auto", "each", "running", "totals"]
Dates = Literal["auto", "day-first", "month-first"]


class Role(StrEnum):
    """What a column holds. The values are typed on the command line and stored, so they stay.

    `SCORES` are those of the side in the heading or, beside a `PLAYER` column, of one manche.
    Several `PLAYER` and `POINTS` columns pair up from left to right. A row whose `GAME` is not
    Wippen is left out.
    """

    SCORES = "scores"
    DATE = "date"
    MATCH = "match"
    TABLE = "table"
    MANCHE = "manche"
    PLAYER = "name"
    POINTS = "points"
    OPPONENT = "opponent"
    OPPONENT_POINTS = "opponent-points"
    TOTAL = "total"
    GAME = "game"
    LEFT_OUT = "left-out"


@dataclass(frozen=True, slots=True)
class ColumnChoice:
    """A role that the user gives to a column. Of two choices for one column, the later wins.

    `column` is a heading, a letter, or `C:C`, which is a letter whatever the headings are. It
    holds under every header, unless `worksheet` or the header's `line` narrows it. Naming no
    column, or several under one header, is an error; a `remembered` choice is then passed over.
    """

    column: str
    role: Role
    worksheet: str = ""
    line: int | None = None
    remembered: bool = False


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """The guesses that the user overrules. `ignore` holds headings, or names of worksheets."""

    split: Split = "auto"
    scores: Scores = "auto"
    dates: Dates = "auto"
    ignore: tuple[str, ...] = ()
    columns: tuple[ColumnChoice, ...] = ()


@dataclass(frozen=True, slots=True)
class ReadColumn:
    """`name` is what a `ColumnChoice` calls it: its heading if that is clear, or else `C:C`.

    `why` is a few words without a capital or a full stop. `cells` has one text for each of
    the top's `lines`. A `doubtful` column is also named in a problem.
    """

    letter: str
    heading: str
    name: str
    role: Role
    why: Phrase
    doubtful: bool
    chosen: bool
    cells: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Top:
    """The header in `line` and the first rows under it. `more_columns` counts those not given."""

    worksheet: str
    line: int
    lines: tuple[int, ...]
    columns: tuple[ReadColumn, ...]
    more_columns: int


@dataclass(frozen=True, slots=True)
class SheetMatch:
    record: Record
    outcome: Outcome
    line: int


@dataclass(frozen=True, slots=True)
class ReadSheet:
    """A sheet as read. With an error among the `problems`, the `matches` are only a preview.

    Past the limit on problems, a last one counts the rest. In `guesses`, `auto` remains where
    no other choice would read the same, or where there was nothing to choose.

    `tops` is there in spite of errors, but not for an export, whose columns are fixed.

    `shape` is a short ASCII text, such as `wide:date,match`: the layout, and which of a date,
    match, table and manche the sheet plainly has. It does not change with the options, the
    number of rows, the order of the columns, or the players' and other further columns. So
    choices that are remembered under it should name headings, since a letter may have moved.
    """

    matches: tuple[SheetMatch, ...]
    problems: tuple[Problem, ...]
    layout: Phrase
    players: tuple[str, ...]
    columns: tuple[str, ...]
    worksheets: tuple[str, ...]
    guesses: SheetOptions
    tops: tuple[Top, ...] = ()
    shape: str = ""
