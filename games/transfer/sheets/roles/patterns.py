"""What a column of numbers may do that a player's scores do not.

Each pattern gives its evidence: how surprising it would be as a player's luck.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import exp, lgamma, log
from typing import NamedTuple

Numbers = Sequence[int | None]

FORETOLD = 1.8
"""The surprise of a player's score that is just the one that a pattern calls for."""

MOST_ROWS = 0.75
_BROKEN = 5.0


class Counting(NamedTuple):
    """A column's steps: up by one, the same again, back to its start, and any other."""

    first: int
    rises: int
    repeats: int
    restarts: int
    slips: int

    @property
    def counts(self) -> bool:
        """A sample has a few slips where its stretches meet."""
        return self.rises > 0 and self.slips <= (sum(self[1:]) + 1) // 12

    @property
    def evidence(self) -> float:
        if not self.counts:
            return 0
        steps = FORETOLD * self.rises + 0.5 * self.restarts
        if self.repeats:
            # Small scores often stay, rise by one, or are 1, so that proves less.
            steps = self.rises + 0.5 * self.repeats - self.restarts
        return max(0.1, (1 if self.first == 1 else -2) + steps - _BROKEN * self.slips)


def counting(numbers: Numbers, lines: Sequence[int]) -> Counting:
    """Row numbers may skip as many as the rows do."""
    values = [(n, line) for n, line in zip(numbers, lines, strict=True) if n is not None]
    rises = repeats = restarts = slips = 0
    for (before, above), (after, line) in pairwise(values):
        if after == before + 1 or (before >= above - 2 and after - before == line - above):
            rises += 1
        elif after == before and after:
            repeats += 1
        elif after == 1:
            restarts += 1
        else:
            slips += 1
    return Counting(values[0][0] if values else 0, rises, repeats, restarts, slips)


def equal_to(numbers: Numbers, expected: Numbers, share: float = MOST_ROWS) -> float:
    """Rows that say the same count once, so that a sheet of copied rows proves nothing."""
    pairs = [pair for pair in zip(numbers, expected, strict=True) if None not in pair]
    equal = [value for value, wanted in pairs if value == wanted]
    if len(equal) < share * len(pairs):
        return 0
    return FORETOLD * min(len(equal), 4 * len(set(equal)))


def running_total_of(numbers: Numbers, parts: Numbers) -> float:
    steps = restarts = slips = before = 0
    for value, part in zip(numbers, parts, strict=True):
        if value is None:
            continue
        if part is not None and before and value == before + part:
            steps += part > 0
        elif value == part:
            restarts += 1
        else:
            slips += 1
            if slips > len(numbers) // 10:
                return 0
        before = value
    if not steps or slips > (steps + restarts) // 10:
        return 0
    return FORETOLD * (1.5 * steps + restarts)


def lumpiness(numbers: Numbers) -> float:
    """Stakes keep to a few amounts, and stay for a while. Scores scatter round their mean."""
    values = [value for value in numbers if value is not None]
    if not any(values):
        return 0
    mean = sum(values) / len(values)
    poisson = sum(mean - value * log(mean) + lgamma(value + 1) for value in values)
    geometric = [log(1 + mean) + value * log(1 + 1 / mean) for value in values]
    seen: Counter[int] = Counter()
    few = staying = 0.0
    for index, value in enumerate(values):
        chance = (seen[value] + exp(-min(geometric[index], 50))) / (index + 1)
        few -= log(chance)
        staying -= log(0.5 * chance + 0.5 * (value == values[index - 1]) if index else chance)
        seen[value] += 1
    return max(0, min(poisson, sum(geometric)) - min(few, staying))
