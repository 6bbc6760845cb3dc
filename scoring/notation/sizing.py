"""How much a record holds, told many times faster than by reading it."""

from collections.abc import Iterator
from itertools import groupby

from scoring.notation.lines import is_separator, numbered_lines
from scoring.notation.statements import read_statement, starts_manche


def size_of(text: str) -> tuple[int, int]:
    """Its matches and its manches, with or without errors."""
    groups = groupby((line for _, line in numbered_lines(text)), is_separator)
    manches = [_count_manches(lines) for between, lines in groups if not between]
    return len(manches), sum(manches)


def _count_manches(lines: Iterator[str]) -> int:
    """The first needs no line to start it."""
    has_first = any(one and one.keyword != "total" for one in map(read_statement, lines))
    return has_first + sum(map(starts_manche, lines))
