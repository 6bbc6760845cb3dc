"""Finds the columns that keep a running total beside a player's scores."""

from collections import defaultdict
from collections.abc import Sequence

from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.manche_sums import are_manches
from games.transfer.sheets.roles.survey import Survey

_NEIGHBOURS = 12
_BEYOND_CHANCE = 16


def running_columns(survey: Survey, columns: Sequence[int]) -> list[int]:
    """In a few rows one player may do this by luck, but not a third of all the columns."""
    evidence = _evidence(survey, columns) if len(columns) > 3 else {}
    for_everyone = len(evidence) > 1 and 3 * len(evidence) >= len(columns)
    if for_everyone:
        rest = [column for column in columns if column not in evidence]
        for_everyone = _add_up(survey, rest) and not _add_up(survey, columns)
    return [c for c, weight in evidence.items() if for_everyone or weight > _BEYOND_CHANCE]


def _add_up(survey: Survey, columns: Sequence[int]) -> bool:
    rows = zip(*map(survey.numbers, columns), strict=True)
    return are_manches([sum(filter(None, row)) for row in rows if any(row)])


def _evidence(survey: Survey, columns: Sequence[int]) -> dict[int, float]:
    """A running total is filled where its scores are, so only such columns are compared."""
    alike: dict[tuple[bool, ...], list[int]] = defaultdict(list)
    for column in columns:
        alike[tuple(n is None for n in survey.numbers(column))].append(column)
    found = {}
    for group in alike.values():
        for index, column in enumerate(group):
            near = group[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]
            numbers = survey.numbers(column)
            if not patterns.counting(numbers, survey.lines).counts:
                parts = map(survey.numbers, near)
                found[column] = max(patterns.running_total_of(numbers, part) for part in parts)
    return {column: weight for column, weight in found.items() if weight}
