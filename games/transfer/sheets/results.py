"""What goes into reading a sheet, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from scoring.entries import Record
from scoring.phrases import Phrase
from scoring.problems import Problem
from scoring.scores import Outcome

Split = Literal["auto", "row", "blank"]
Scores = Literal["auto", "each", "running", "totals"]
Dates = Literal["auto", "day-first", "month-first"]


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """The guesses that the user overrules. `ignore` holds headings, or names of worksheets."""

    split: Split = "auto"
    scores: Scores = "auto"
    dates: Dates = "auto"
    ignore: tuple[str, ...] = ()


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
    """

    matches: tuple[SheetMatch, ...]
    problems: tuple[Problem, ...]
    layout: Phrase
    players: tuple[str, ...]
    columns: tuple[str, ...]
    worksheets: tuple[str, ...]
    guesses: SheetOptions
