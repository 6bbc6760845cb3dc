"""Groups of numerals that add up to a total.

Forty numerals have 2**40 subsets, so every search here runs over how many there are of each value.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from scoring.table import HIGHEST_TOTAL

Counts = tuple[int, ...]
"""How many numerals there are of each value, indexed by that value."""


def counts_of(values: Iterable[int]) -> Counts:
    counts = [0] * (HIGHEST_TOTAL + 1)
    for value in values:
        counts[value] += 1
    return tuple(counts)


def splits(values: list[int], total: int) -> bool:
    """Whether these numerals fall, with none left over, into groups that each make the total."""
    if sum(values) % total or max(values, default=0) > total:
        return False
    return _splits(counts_of(values), total)


def less_a_group(counts: Counts, total: int, highest: int = HIGHEST_TOTAL) -> Iterator[Counts]:
    """What is left after each way of taking out one group that makes the total."""
    if total == 0:
        yield counts
    for value in range(min(total, highest), 0, -1):
        if counts[value]:
            yield from less_a_group(_less(counts, value), total - value, value)


def less_any_groups(starts: Iterable[Counts], total: int) -> Iterator[Counts]:
    """What can be left after taking any number of groups out of any start, each result once.

    A result comes after all that can be reached from it, so the first leaves no group behind.
    """
    met: set[Counts] = set()

    def descend(candidates: Iterable[Counts]) -> Iterator[Counts]:
        for counts in candidates:
            if counts not in met:
                met.add(counts)
                yield from descend(less_a_group(counts, total))
                yield counts

    return descend(starts)


@lru_cache(maxsize=4096)
def _splits(counts: Counts, total: int) -> bool:
    highest = next((value for value in range(total, 0, -1) if counts[value]), 0)
    if not highest:
        return True
    others, wanted = _less(counts, highest), total - highest
    if others[wanted]:
        # Smaller cards that would fill this group can always change places with the exact one.
        return _splits(_less(others, wanted), total)
    return any(_splits(left, total) for left in less_a_group(others, wanted))


def _less(counts: Counts, value: int) -> Counts:
    return (*counts[:value], counts[value] - 1, *counts[value + 1 :])
