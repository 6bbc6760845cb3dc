"""The four ways to enter a manche, and a match made of them.

An entry holds what was said, true or not, by seat and side and never by name.
"""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import ClassVar, NamedTuple
from uuid import UUID

from scoring.cards import Card
from scoring.rules import CLASSIC, OPEN, End, Rules
from scoring.seating import Seating


class Way(StrEnum):
    COUNT = "count"
    PILES = "piles"
    MOVES = "moves"
    POINTS = "points"


class Action(StrEnum):
    TRAIL = "trail"
    CAPTURE = "capture"
    BUILD = "build"


class Move(NamedTuple):
    """One card played. Any card of a build names that build; `total` is the announcement."""

    card: Card
    action: Action = Action.TRAIL
    targets: tuple[Card, ...] = ()
    total: int | None = None
    irregular: bool = False


@dataclass(frozen=True, slots=True)
class Log:
    """The opening cards and the moves so far. `Log()` is a manche that has not begun."""

    way: ClassVar[Way] = Way.MOVES
    table: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True)
class Piles:
    """The cards and wips of each side. The side `rest` also has every card not listed."""

    way: ClassVar[Way] = Way.PILES
    piles: tuple[tuple[Card, ...], ...]
    wips: tuple[int, ...]
    rest: int | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    """What one side says in a count."""

    cards: int | None = None
    suit: int | None = None
    most_cards: bool = False
    most_suit: bool = False
    point_cards: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Count:
    """The claim and wips of each side. The side `rest` also has all that nobody claims."""

    way: ClassVar[Way] = Way.COUNT
    claims: tuple[Claim, ...]
    wips: tuple[int, ...]
    rest: int | None = None


@dataclass(frozen=True, slots=True)
class Points:
    """The bare score of each side, `None` where it was left out."""

    way: ClassVar[Way] = Way.POINTS
    points: tuple[int | None, ...]


Entry = Log | Piles | Count | Points


@dataclass(frozen=True, slots=True)
class Manche:
    dealer: int
    entry: Entry


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Record:
    """A whole match.

    `status` is the stated one, if any. `played` is a day, or a time on the club's clock, which
    has an offset only where that clock shows the same time twice. `guests` and `retired` hold
    seats. `totals` has one for each side if that is all that is known, in place of manches.
    """

    players: tuple[str, ...]
    seating: Seating
    manches: tuple[Manche, ...] = ()
    rules: Rules = CLASSIC
    end: End = OPEN
    status: Status | None = None
    played: datetime | date | None = None
    title: str = ""
    note: str = ""
    id: UUID | None = None
    guests: tuple[int, ...] = ()
    retired: tuple[int, ...] = ()
    totals: tuple[int, ...] | None = None

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self.players[seat] for seat in side) for side in self.seating.sides)
