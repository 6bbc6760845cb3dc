"""A round in which the best sit together."""

from collections.abc import Iterator, Sequence
from itertools import islice

from scoring.draw.lots import Lots
from scoring.draw.task import OPPONENTS, PARTNERS, Tables, Task, meetings

# Across the gap between two tables: the seat above and the seat below whose entrants swap.
_Swap = tuple[int, int] | None
_SWAPS: tuple[_Swap, ...] = (None, (1, 0), (1, 1), (0, 0), (0, 1))


def seat_in_order(task: Task, best_first: Sequence[int], lots: Lots) -> Tables:
    lowest_first = reversed(best_first)
    out = set(sorted(lowest_first, key=task.turns_out.__getitem__)[: task.sitting_out])
    playing = (entrant for entrant in best_first if entrant not in out)
    tables = [list(islice(playing, size)) for size in task.sizes]
    if task.full == 2:
        return _without_rematches(tables, task.met[OPPONENTS])
    if not task.partners:
        return tables
    prices = task.prices(OPPONENTS), task.prices(PARTNERS)

    def cost(table: list[int]) -> int:
        return sum(prices[role][one][other] for one, other, role in meetings(table, True))

    return [min(lots.shuffled(_partnerships(table)), key=cost) for table in tables]


def _partnerships(table: list[int]) -> Iterator[list[int]]:
    """Every way to pair off a table, in seating order."""
    if not table:
        yield []
        return
    first, *others = table
    for partner in others:
        for rest in _partnerships([other for other in others if other != partner]):
            half = len(rest) // 2
            yield [first, *rest[:half], partner, *rest[half:]]


def _without_rematches(tables: Tables, met: Sequence[Sequence[int]]) -> Tables:
    """The fewest repeats, then the fewest places moved, by swaps between neighbouring tables."""
    best: dict[_Swap, tuple[int, int, Tables]] = {None: (0, 0, [])}
    for at, table in enumerate(tables):
        reached: dict[_Swap, tuple[int, int, Tables]] = {}
        for below in _SWAPS if at + 1 < len(tables) else _SWAPS[:1]:
            options = []
            for above, (repeats, moved, earlier) in best.items():
                if above and below and above[1] == below[0]:
                    continue
                seats = table[:]
                if above:
                    seats[above[1]] = tables[at - 1][above[0]]
                if below:
                    seats[below[0]] = tables[at + 1][below[1]]
                places = 2 - below[0] + below[1] if below else 0
                options.append(
                    (repeats + met[seats[0]][seats[1]], moved + places, [*earlier, seats])
                )
            reached[below] = min(options, key=lambda option: option[:2])
        best = reached
    return best[None][2]
