"""How much a record holds, told many times faster than by reading it."""

from itertools import groupby

from scoring.notation.lines import is_separator, numbered_lines
from scoring.notation.statements import starts_manche


def least_size(text: str) -> tuple[int, int]:
    """Its matches, and the manches that have a line to start them."""
    matches = manches = 0
    for between, lines in groupby((line for _, line in numbered_lines(text)), is_separator):
        if not between:
            matches += 1
            manches += sum(map(starts_manche, lines))
    return matches, manches
