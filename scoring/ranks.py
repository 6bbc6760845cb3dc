"""Ranks that are shared."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

Merit = TypeVar("Merit", float, tuple[int, int], tuple[Fraction, Fraction])


def shared_ranks(merits: Sequence[Merit]) -> tuple[int, ...]:
    """The highest is first. Those who are level share a rank, as in 1, 1, 3."""
    ranks: dict[Merit, int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), 1):
        ranks.setdefault(merit, place)
    return tuple(ranks[merit] for merit in merits)
