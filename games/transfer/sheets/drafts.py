"""Scores on their way from cells to a record."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from games.transfer.sheets.dates import day_of

Side = tuple[str, ...]


class Place(NamedTuple):
    """What a row says about where its scores belong. `number` is the manche's."""

    table: str
    when: date | None
    match: str
    number: int | None

    @property
    def day(self) -> date | None:
        return self.when and day_of(self.when)


@dataclass(slots=True)
class Mark:
    """One side's score: `written` in its cell, and the `points` that this comes to.

    A bad cell still makes a mark, which is not `sound`, so that one slip gives one error.
    """

    line: int
    column: str
    side: Side
    written: int
    points: int
    sound: bool


@dataclass(slots=True)
class DraftManche:
    place: Place
    marks: list[Mark]
    after_gap: bool = False
    before_total: bool = False

    @property
    def line(self) -> int:
        return self.marks[0].line

    @property
    def sides(self) -> frozenset[Side]:
        return frozenset([mark.side for mark in self.marks])

    @property
    def players(self) -> frozenset[str]:
        return frozenset(name for mark in self.marks for name in mark.side)


DraftMatch = list[DraftManche]


class StatedTotal(NamedTuple):
    """A sum in the sheet: of one side, or else of all, and then perhaps of a known manche."""

    line: int
    column: str
    value: float
    side: Side | None = None
    manche: DraftManche | None = None


@dataclass(slots=True)
class Draft:
    manches: list[DraftManche] = field(default_factory=list)
    totals: list[StatedTotal] = field(default_factory=list)


def close_totalled(draft: Draft, latest: dict[Side, DraftManche], sides: list[Side]) -> None:
    """A total row ends the last match of each side that it totals, at whichever table."""
    for manche in [latest[side] for side in sides if side in latest] or draft.manches[-1:]:
        manche.before_total = True
