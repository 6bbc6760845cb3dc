"""Chance that comes out the same everywhere."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Lots:
    """Python promises to keep the sequence of `random()`, but not of `shuffle` or `choice`."""

    def __init__(self, seed: int) -> None:
        # As text, since a number would lose its sign.
        self._random = Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def one_of(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
