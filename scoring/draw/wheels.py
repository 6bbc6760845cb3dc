"""Plans that turn: the entrants stand on wheels, and each round is an earlier one moved a notch.

Only the first rounds are searched, which is a far smaller job than the whole plan: it has no
repeats if they hold no kind of meeting twice.
"""

from collections.abc import Iterator
from math import comb

from scoring.draw.effort import Effort
from scoring.draw.lots import Lots
from scoring.draw.task import Tables, Task
from scoring.draw.wheel_kinds import turned
from scoring.draw.wheel_search import first_rounds

MOST_SIZES = 3


def wheel_plans(task: Task, rounds: int, effort: Effort, lots: Lots) -> Iterator[list[Tables]]:
    sizes = _wheel_sizes(task, rounds)[:MOST_SIZES]
    for tried, size in enumerate(sizes):
        share = effort.share(len(sizes) - tried)
        firsts = first_rounds(task, size, -(-rounds // size), share, lots)
        yield [
            [[turned(entrant, by, size, task.count) for entrant in table] for table in tables]
            for tables in firsts
            for by in range(size)
        ][:rounds]


def _wheel_sizes(task: Task, rounds: int) -> list[int]:
    """The sizes that force no two to meet more often than any plan must, the likeliest first."""
    in_a_round = sum(comb(size, 2) for size in task.sizes)
    most = -(-rounds * in_a_round // comb(task.count, 2))
    sizes = []
    for size in range(task.count, 2, -1):
        wheels, still = divmod(task.count, size)
        firsts = -(-rounds // size)
        kinds_needed = firsts * size * in_a_round
        kinds = comb(task.count, 2) - comb(still, 2)
        if size % 2 == 0:
            kinds -= wheels * size // 2
        crowded = still > len(task.sizes) or (still and firsts * (task.full - 1) > most * wheels)
        if kinds_needed <= most * kinds and not crowded:
            sizes.append((size * firsts > rounds and most > 1, firsts, size))
    return [size for *_, size in sorted(sizes)]
