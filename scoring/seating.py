"""Who sits where, and with whom."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from scoring.cards import Card, pack_for

MIN_PLAYERS, MAX_PLAYERS = 2, 6
HAND = 4
OPENING_CARDS = 4


class Misfit(Enum):
    TOO_FEW = auto()
    TOO_MANY = auto()
    UNEQUAL = auto()


def misfit_of(sides: Sequence[Sized]) -> Misfit | None:
    """Why these sides cannot play a match, if they cannot."""
    sizes = [len(side) for side in sides]
    if len(sizes) < 2 or sum(sizes) < MIN_PLAYERS:
        return Misfit.TOO_FEW
    if sum(sizes) > MAX_PLAYERS:
        return Misfit.TOO_MANY
    return Misfit.UNEQUAL if len(set(sizes)) > 1 else None


@dataclass(frozen=True, slots=True)
class Seating:
    """The seats of each side. Seats are numbered clockwise from 0, and sides in this order."""

    sides: tuple[tuple[int, ...], ...]

    @classmethod
    def singles(cls, players: int) -> Self:
        return cls(tuple((seat,) for seat in range(players)))

    @classmethod
    def partners(cls, players: int, sides: int) -> Self:
        """Partners spread evenly round the table, so with four they sit opposite."""
        return cls(tuple(tuple(range(side, players, sides)) for side in range(sides)))

    @property
    def players(self) -> int:
        return sum(map(len, self.sides))

    @property
    def is_playable(self) -> bool:
        """Two to six players, each on one of two or more sides of equal size."""
        seats = sorted(seat for side in self.sides for seat in side)
        return seats == list(range(len(seats))) and not misfit_of(self.sides)

    @property
    def pack(self) -> tuple[Card, ...]:
        return pack_for(self.players)

    @property
    def moves(self) -> int:
        """How many moves make a manche."""
        return len(self.pack) - OPENING_CARDS

    @property
    def deals(self) -> int:
        return self.moves // (HAND * self.players)

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def to_play(self, dealer: int, played: int) -> int:
        """The seat whose turn it is after so many moves."""
        return (dealer + 1 + played) % self.players
