"""How well some sums pass for those of manches.

Readings are weighed by their surprise: minus the logarithm of the chance of what is in the
cells. A reading that is 3 less surprising than another is 20 times as likely.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, log
from statistics import median_low

from scoring.points import FEWEST_LIKELY

USUAL = 11
SLIP = 9.0
"""The surprise of a row that fits nothing. No row costs more, so one slip decides nothing."""

RUNNING = 2.0
"""The surprise of running totals."""

# An estimate: ties take points away, and wips add some.
_CHANCES = dict(enumerate((0.02, 0.04, 0.09, 0.05, 0.36, 0.17, 0.11, 0.06, 0.04, 0.02), 7))
_MOST = max(_CHANCES)
_LEAST_STEP = 5
_WIDEST_SPREAD = 1.7


def classic_surprise(sums: Sequence[int]) -> float:
    return sum(count * _classic(total) for total, count in Counter(sums).items())


def surprise(sums: Sequence[int], *, by_totals: bool = False) -> float:
    """Under the classic rules, or else under house rules that give what these sums suggest."""
    if not sums:
        return 0
    middle = median_low(sums)
    distances = Counter(abs(total - middle) for total in sums)
    scales = (spread(sums), median_low(distances.elements()))
    fitted = min(_laplace(distances, max(scale, 0.8)) for scale in scales)
    if middle < _LEAST_STEP:
        fitted += 2 * len(sums)
    if by_totals:
        return fitted
    return min(classic_surprise(sums), fitted + 1.5 + min(3.5, 0.7 * abs(middle - USUAL)))


def spread(sums: Sequence[int]) -> float:
    middle = median_low(sums)
    return sum(abs(total - middle) for total in sums) / len(sums)


def are_manches(sums: Sequence[int], share: float = 0.8) -> bool:
    """Whether nearly all are what a manche gives under the classic rules."""
    fitting = sum(FEWEST_LIKELY <= total <= _MOST for total in sums)
    return bool(sums) and fitting >= share * len(sums) and 9 <= median_low(sums) <= 15


def are_surely_manches(sums: Sequence[int]) -> bool:
    """Numbers that were not shared out may pass for manches, but scatter more widely."""
    return are_manches(sums, 0.9) and spread(sums) <= _WIDEST_SPREAD


def are_alike(sums: Sequence[int]) -> bool:
    """Whether nearly all are about the same, as those of manches are under any rules."""
    middle = median_low(sums) if sums else 0
    alike = sum(-3 <= total - middle <= 4 for total in sums)
    return middle >= _LEAST_STEP and alike >= 0.8 * len(sums)


def are_more_even(sums: Sequence[int], others: Sequence[int]) -> bool:
    return spread(sums) < 0.6 * spread(others)


def gained(total: int, rise: int) -> int:
    """A manche's points among running totals: what they rose by, unless they started again."""
    return rise if rise >= _LEAST_STEP else total


def _classic(total: int) -> float:
    if total in _CHANCES:
        return -log(_CHANCES[total])
    beyond = 0.55 * (total - _MOST) if total > _MOST else FEWEST_LIKELY - total
    return min(SLIP, 4 + beyond)


def _laplace(distances: Counter[int], scale: float) -> float:
    ratio = exp(-1 / scale)
    least = log((1 + ratio) / (1 - ratio))
    return sum(n * min(least + distance / scale, SLIP) for distance, n in distances.items())
