"""A plan that is being improved, and what it costs."""

from collections import defaultdict
from collections.abc import Sequence

from scoring.draw.task import AGAIN, OPPONENTS, PARTNERS, SHORT_AGAIN, Tables, Task, meetings


class Draft:
    """Every figure follows each `swap`.

    `prices[role][one][other]` is what one more meeting would add to the cost, and
    `burdens[round][entrant]` what would be saved if the entrant left their seat in that round.
    """

    def __init__(self, task: Task, rounds: Sequence[Tables]) -> None:
        self.task = task
        self.rounds = [[list(table) for table in tables] for tables in rounds]
        self.cost = 0
        self.prices = [task.prices(OPPONENTS), task.prices(PARTNERS)]
        self.short_prices = [SHORT_AGAIN * turns for turns in task.turns_short]
        self.burdens = [[0] * task.count for _ in rounds]
        # Whoever sits out is at an empty table.
        self.table_of: list[list[list[int]]] = [[[]] * task.count for _ in rounds]
        self._again = [[weight * task.meeting_size for weight in row] for row in AGAIN]
        self._meetings: defaultdict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
        self._short_rounds: list[list[int]] = [[] for _ in task.entrants]
        for at, tables in enumerate(self.rounds):
            for table in tables:
                for one, other, role in meetings(table, task.partners):
                    self._meet(at, one, other, role)
                for entrant in table:
                    self.table_of[at][entrant] = table
                    if len(table) < task.full:
                        self._count_short(at, entrant, 1)

    def copy_of_rounds(self) -> list[Tables]:
        return [[table[:] for table in tables] for tables in self.rounds]

    def partner_of(self, at: int, entrant: int) -> int:
        table = self.table_of[at][entrant]
        return table[table.index(entrant) - len(table) // 2]

    def swap(self, at: int, one: int, other: int) -> None:
        """The two change places in that round. One of them may be sitting out."""
        table_of = self.table_of[at]
        here, there = table_of[one], table_of[other]
        self._count_seat(at, one, other, -1)
        self._count_seat(at, other, one, -1)
        for table in (here,) if here is there else (here, there):
            table[:] = [other if e == one else one if e == other else e for e in table]
        table_of[one], table_of[other] = there, here
        self._count_seat(at, one, other, 1)
        self._count_seat(at, other, one, 1)

    def _count_seat(self, at: int, entrant: int, but: int, sign: int) -> None:
        """Leaves out the meeting with `but`, which a swap of the two does not change."""
        table = self.table_of[at][entrant]
        if not table:
            return
        partner = self.partner_of(at, entrant) if self.task.partners else None
        count = self._meet if sign > 0 else self._part
        for other in table:
            if other != entrant and other != but:
                count(at, entrant, other, PARTNERS if other == partner else OPPONENTS)
        if len(table) < self.task.full:
            self._count_short(at, entrant, sign)

    def _meet(self, at: int, one: int, other: int, role: int) -> None:
        known = self._meetings[(one, other) if one < other else (other, one)]
        self._charge(at, one, other, role, known, 1)
        self._reprice(one, other, role, 1)
        known.append((at, role))

    def _part(self, at: int, one: int, other: int, role: int) -> None:
        known = self._meetings[(one, other) if one < other else (other, one)]
        known.remove((at, role))
        self._reprice(one, other, role, -1)
        self._charge(at, one, other, role, known, -1)

    def _charge(
        self, at: int, one: int, other: int, role: int, known: list[tuple[int, int]], sign: int
    ) -> None:
        if price := sign * self.prices[role][one][other]:
            self.cost += price
            self.burdens[at][one] += price
            self.burdens[at][other] += price
            for then, role_then in known:
                weight = sign * self._again[role][role_then]
                self.burdens[then][one] += weight
                self.burdens[then][other] += weight

    def _reprice(self, one: int, other: int, role: int, sign: int) -> None:
        for next_role in (OPPONENTS, PARTNERS) if self.task.partners else (OPPONENTS,):
            prices = self.prices[next_role]
            prices[one][other] += sign * self._again[role][next_role]
            prices[other][one] = prices[one][other]

    def _count_short(self, at: int, entrant: int, sign: int) -> None:
        known = self._short_rounds[entrant]
        if sign < 0:
            known.remove(at)
            self.short_prices[entrant] -= SHORT_AGAIN
        self.cost += sign * self.short_prices[entrant]
        self.burdens[at][entrant] += sign * self.short_prices[entrant]
        for then in known:
            self.burdens[then][entrant] += sign * SHORT_AGAIN
        if sign > 0:
            known.append(at)
            self.short_prices[entrant] += SHORT_AGAIN
