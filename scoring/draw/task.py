"""An evening as the search sees it: entrants numbered from 0, and a price on every meeting.

Each repeat has a weight, so far above the next kind's that no number of those can outweigh it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from scoring.draw.evening import Evening, Sides
from scoring.draw.table_sizes import most_at_a_table, table_sizes

Tables = list[list[int]]
OPPONENTS, PARTNERS = 0, 1

# Also the weight of meeting a former partner as an opponent, or the other way round.
SHORT_AGAIN = 1
OPPONENT_AGAIN = 1 << 16
PARTNER_AGAIN = 1 << 34
STAYING_TOGETHER = 1 << 50
AGAIN = ((OPPONENT_AGAIN, SHORT_AGAIN), (SHORT_AGAIN, PARTNER_AGAIN))


def meetings(table: Sequence[int], partners: bool) -> Iterator[tuple[int, int, int]]:
    """Every two at the table, and whether they are `OPPONENTS` or `PARTNERS`."""
    for (seat, one), (other_seat, other) in combinations(enumerate(table), 2):
        opposite = partners and len(table) > 2 and 2 * (other_seat - seat) == len(table)
        yield one, other, PARTNERS if opposite else OPPONENTS


@dataclass(frozen=True, slots=True)
class Task:
    """`met[role][one][other]` counts earlier meetings of their players in that role.

    Two fixed pairs at a table are four meetings of players, which is their `meeting_size`.
    """

    entrants: Sequence[tuple[int, ...]]
    rounds: int
    sizes: tuple[int, ...]
    full: int
    partners: bool
    meeting_size: int
    met: Sequence[Sequence[Sequence[int]]]
    turns_out: Sequence[int]
    turns_short: Sequence[int]
    staying: Sequence[int]

    @classmethod
    def of(cls, evening: Evening, rounds: int) -> Self:
        entrants = evening.entrants
        count = len(entrants)
        index = {player: at for at, entrant in enumerate(entrants) for player in entrant}
        met = [[[0] * count for _ in entrants] for _ in (OPPONENTS, PARTNERS)]
        turns_out, turns_short = [len(evening.played)] * count, [0] * count
        for played in evening.played:
            for at in {index[p] for table in played.tables for p in table if p in index}:
                turns_out[at] -= 1
            for table in played.tables:
                for one, other, role in meetings(table, played.partners):
                    if one in index and other in index and index[one] != index[other]:
                        met[role][index[one]][index[other]] += 1
                        met[role][index[other]][index[one]] += 1
                if len(table) < evening.table:
                    for at in {index[player] for player in table if player in index}:
                        turns_short[at] += 1
        return cls(
            entrants=entrants,
            rounds=rounds,
            sizes=table_sizes(evening),
            full=most_at_a_table(evening),
            partners=evening.sides is Sides.DRAWN_PARTNERS,
            meeting_size=len(entrants[0]) ** 2,
            met=met,
            turns_out=turns_out,
            turns_short=turns_short,
            staying=sorted({index[player] for player in evening.staying if player in index}),
        )

    @property
    def count(self) -> int:
        return len(self.entrants)

    @property
    def sitting_out(self) -> int:
        return self.count - sum(self.sizes)

    def prices(self, role: int) -> list[list[int]]:
        """What the first new meeting of any two in that role would cost."""
        after_opposing, after_partnering = AGAIN[role]
        if not self.partners:
            after_partnering = 0
        prices = [
            [after_opposing * o + after_partnering * p for o, p in zip(*rows, strict=True)]
            for rows in zip(*self.met, strict=True)
        ]
        for one, other in combinations(self.staying, 2):
            prices[one][other] += STAYING_TOGETHER
            prices[other][one] += STAYING_TOGETHER
        return prices
