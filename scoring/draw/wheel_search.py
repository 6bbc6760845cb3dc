"""The search for the first rounds of a plan that turns."""

from collections import Counter
from itertools import islice

from scoring.draw.effort import Effort
from scoring.draw.lots import Lots
from scoring.draw.task import Tables, Task, meetings
from scoring.draw.wheel_kinds import OUT, SHORT, Kinds

TENURE = 4
# A swap that adds this much to the cost is made every other time, and a worse one less often.
BOLDNESS = 16


def first_rounds(task: Task, size: int, rounds: int, effort: Effort, lots: Lots) -> list[Tables]:
    """Rounds that use every kind of meeting as evenly as could be found."""
    effort.spend(task.count**2 * 4 * (1 + task.partners))
    firsts = _FirstRounds(task, Kinds.on_wheels(task, size), rounds, lots)
    best, tables = firsts.cost, firsts.tables()
    barred_until: dict[tuple[int, int], int] = {}
    step = 0
    while best > firsts.floor and effort.left > 0:
        step += 1
        effort.spend(task.count * (4 + 2 * task.full + rounds))
        at, seat = lots.one_of(firsts.costly_seats())
        order = firsts.orders[at]
        options = [
            (change, lots.below(1000), other)
            for change, other in firsts.swaps_of(order, seat)
            if barred_until.get((at, order[other]), 0) < step or firsts.cost + change < best
        ]
        if not options:
            continue
        change, _, other = min(options)
        if change > 0 and lots.below(1 + change // BOLDNESS):
            continue
        firsts.swap(order, seat, other)
        barred_until[at, order[seat]] = barred_until[at, order[other]] = step + lots.below(TENURE)
        if firsts.cost < best:
            best, tables = firsts.cost, firsts.tables()
    return tables


class _FirstRounds:
    """A round is an order of all entrants over fixed seats, of which the last are out."""

    def __init__(self, task: Task, kinds: Kinds, rounds: int, lots: Lots) -> None:
        seats = iter(range(task.count))
        self._tables = [list(islice(seats, size)) for size in task.sizes]
        ties = [tie for table in self._tables for tie in meetings(table, task.partners)]
        ties += [(s, s, SHORT) for table in self._tables if len(table) < task.full for s in table]
        ties += [(seat, seat, OUT) for seat in seats]
        self._ties = ties
        self._mates: list[list[tuple[int, list[list[int]]]]] = [[] for _ in range(task.count)]
        for one, other, role in ties:
            for seat, mate in {one: other, other: one}.items():
                self._mates[seat].append((mate, kinds.of[role]))
        self._kinds, self._prices = kinds, kinds.weights[:]
        self.orders = [lots.shuffled(range(task.count)) for _ in range(rounds)]
        used = [kinds.of[role][o[one]][o[other]] for o in self.orders for one, other, role in ties]
        self.cost = self._reprice(self._prices, [], used)
        uses = Counter(role for *_, role in ties * rounds)
        self._fair = {role: kinds.most_even(role, count) for role, count in uses.items()}
        self.floor = sum(map(sum, self._fair.values()))

    def tables(self) -> list[Tables]:
        return [
            [[order[seat] for seat in table] for table in self._tables] for order in self.orders
        ]

    def costly_seats(self) -> list[tuple[int, int]]:
        """Those that pay more for a kind than the most even use would, or else all."""
        of, weights = self._kinds.of, self._kinds.weights
        costly: list[tuple[int, int]] = []
        for at, order in enumerate(self.orders):
            for one, other, role in self._ties:
                kind = of[role][order[one]][order[other]]
                if self._prices[kind] - 2 * weights[kind] > self._fair[role][-1]:
                    costly += (at, one), (at, other)
        return costly or [(at, seat) for at, order in enumerate(self.orders) for seat in order]

    def swaps_of(self, order: list[int], seat: int) -> list[tuple[int, int]]:
        """The change in cost, for each other seat with which a swap would change anything."""
        swaps = []
        for other in range(len(order)):
            lost, won = self._exchange(order, seat, other)
            if sorted(lost) != sorted(won):
                swaps.append((self._reprice(self._prices[:], lost, won), other))
        return swaps

    def swap(self, order: list[int], seat: int, other: int) -> None:
        self.cost += self._reprice(self._prices, *self._exchange(order, seat, other))
        order[seat], order[other] = order[other], order[seat]

    def _exchange(self, order: list[int], seat: int, other: int) -> tuple[list[int], list[int]]:
        """The kinds that a swap gives up, and those that it takes."""
        lost, won = [], []
        for here, there in (seat, other), (other, seat):
            old, new = order[here], order[there]
            for mate, of in self._mates[here]:
                if mate != there:
                    lost.append(of[old][order[mate]])
                    won.append(of[new][new if mate == here else order[mate]])
        return lost, won

    def _reprice(self, prices: list[int], lost: list[int], won: list[int]) -> int:
        weights, change = self._kinds.weights, 0
        for kind in lost:
            prices[kind] -= 2 * weights[kind]
            change -= prices[kind]
        for kind in won:
            change += prices[kind]
            prices[kind] += 2 * weights[kind]
        return change
