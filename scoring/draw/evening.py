"""What a draw is given and what it gives. A player is any whole number, such as an id."""

from dataclasses import dataclass
from enum import StrEnum

MOST_PLAYERS = 200
MOST_ROUNDS = 20


class Sides(StrEnum):
    ALONE = "alone"
    DRAWN_PARTNERS = "drawn_partners"
    FIXED_PAIRS = "fixed_pairs"


@dataclass(frozen=True, slots=True)
class Round:
    """Tables from number 1 on, each in seating order. As in a record, the last player deals first.

    With `partners`, each plays with the one opposite, so a table of six has three sides.
    """

    tables: tuple[tuple[int, ...], ...]
    out: tuple[int, ...] = ()
    partners: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Evening:
    """`players` are those who are there now; `played` may name others, who have left.

    In fixed pairs, a player who is in no pair, or whose partner is not there, waits: they are
    neither at a table nor `out`. Those who are `staying` cannot easily change tables.
    """

    players: tuple[int, ...]
    table: int = 4
    sides: Sides = Sides.ALONE
    sit_out: bool = False
    pairs: tuple[tuple[int, int], ...] = ()
    staying: frozenset[int] = frozenset()
    played: tuple[Round, ...] = ()

    @property
    def has_partners(self) -> bool:
        return self.sides is not Sides.ALONE

    @property
    def entrants(self) -> list[tuple[int, ...]]:
        """What is drawn as one, a player or a fixed pair, whatever order they were given in."""
        if self.sides is not Sides.FIXED_PAIRS:
            return [(player,) for player in sorted(self.players)]
        present = set(self.players)
        return sorted(tuple(sorted(pair)) for pair in self.pairs if present.issuperset(pair))
