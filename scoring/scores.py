"""What judging yields. Tuples run over the sides in order; what is not known is `None`."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.cards import Card
from scoring.entries import Status
from scoring.problems import Problem


@dataclass(frozen=True, slots=True)
class Haul:
    """What the sides won. `most_cards` and `most_suit` hold the sides on top, several in a tie."""

    cards: tuple[int, ...] | None
    suit: tuple[int, ...] | None
    most_cards: tuple[int, ...]
    most_suit: tuple[int, ...]
    point_cards: tuple[tuple[Card, ...], ...]
    wips: tuple[int, ...]


class Breakdown(NamedTuple):
    """One side's points by where they came from."""

    cards: int
    suit: int
    ten: int
    two: int
    aces: int
    wips: int


@dataclass(frozen=True, slots=True)
class Score:
    """A complete manche. Bare points have no haul and no breakdown."""

    points: tuple[int, ...]
    winners: tuple[int, ...]
    haul: Haul | None = None
    breakdown: tuple[Breakdown, ...] | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    """A judged manche. It has no score if it has an error or its log stops early."""

    problems: tuple[Problem, ...]
    score: Score | None


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a match stands. Ranks start at 1, and level sides share one, as in 1, 1, 3."""

    status: Status
    totals: tuple[int, ...]
    wins: tuple[int, ...]
    ranks: tuple[int, ...]
    end_reached: bool

    @property
    def winners(self) -> tuple[int, ...]:
        if self.status is not Status.FINISHED:
            return ()
        return tuple(side for side, rank in enumerate(self.ranks) if rank == 1)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A judged match, with a score for each manche. The figures hold only if it has no error."""

    problems: tuple[Problem, ...]
    scores: tuple[Score | None, ...]
    standing: Standing
