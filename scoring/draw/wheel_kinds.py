"""The kinds of meeting in a plan that turns. Two are of one kind if turning makes one the other."""

from dataclasses import dataclass
from heapq import heapify, heapreplace
from itertools import combinations
from typing import Self

from scoring.draw.task import OPPONENTS, PARTNERS, Task

# A seat at a short table and a turn out count as meetings with oneself.
SHORT, OUT = 2, 3
_WEIGHTS = {OPPONENTS: 8, PARTNERS: 16, SHORT: 1, OUT: 32}


def turned(entrant: int, by: int, size: int, count: int) -> int:
    """Of `count` entrants on wheels of that size, the first few are left over and stand still."""
    if entrant < count % size:
        return entrant
    notch = (entrant - count) % size
    return entrant - notch + (notch + by) % size


@dataclass(frozen=True, slots=True)
class Kinds:
    """`of[role][one][other]` numbers a kind. Using it n times costs n × n times its weight."""

    of: list[list[list[int]]]
    weights: list[int]
    roles: list[int]

    @classmethod
    def on_wheels(cls, task: Task, size: int) -> Self:
        count = task.count
        kinds = cls([[[-1] * count for _ in range(count)] for _ in _WEIGHTS], [], [])
        twos, selves = list(combinations(range(count), 2)), [(e, e) for e in range(count)]
        meetings = {OPPONENTS: twos, PARTNERS: twos * task.partners, SHORT: selves, OUT: selves}
        for role, of in enumerate(kinds.of):
            for one, other in meetings[role]:
                if of[one][other] >= 0:
                    continue
                turns = [[turned(e, by, size, count) for e in (one, other)] for by in range(size)]
                for a, b in turns:
                    of[a][b] = of[b][a] = len(kinds.weights)
                # A kind with fewer meetings than a wheel has notches comes round more than once.
                kinds.weights.append(_WEIGHTS[role] * size // len(set(map(frozenset, turns))))
                kinds.roles.append(role)
        return kinds

    def most_even(self, role: int, uses: int) -> list[int]:
        """What each of so many uses costs at the least, cheapest first."""
        offers = [(w, w) for w, its in zip(self.weights, self.roles, strict=True) if its == role]
        heapify(offers)
        paid = []
        for _ in range(uses):
            price, weight = offers[0]
            paid.append(price)
            heapreplace(offers, (price + 2 * weight, weight))
        return paid
