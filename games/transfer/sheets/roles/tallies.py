"""The numbers of a sample's rows, and what they add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.transfer.sheets.cells import number
from games.transfer.sheets.roles.survey import Survey

_NO_SCORE = 1000
_FALL = -(10**6)


class Tally(NamedTuple):
    """Row by row: the scores' sum, what they rose by, and how many they are."""

    totals: Sequence[int]
    rises: Sequence[int]
    sides: Sequence[int]


def usable_rows(survey: Survey, columns: Sequence[int]) -> list[dict[int, int]]:
    """A mistyped score spoils its row. Fractions in much of a column rather tell against it."""
    values = {column: survey.numbers(column) for column in columns}
    odd = Counter(
        column
        for index, row in enumerate(survey.rows)
        for column, text in row.items()
        if column in values and values[column][index] is None and number(text) is not None
    )
    fill = Counter(column for row in survey.rows for column in row)
    habitual = {column for column, count in odd.items() if count > 1 and 4 * count > fill[column]}
    rows = []
    for index, row in enumerate(survey.rows):
        cells = {column: values[column][index] for column in row if column in values}
        if cells and all(n is not None or column in habitual for column, n in cells.items()):
            rows.append({c: _NO_SCORE if n is None else min(n, 9999) for c, n in cells.items()})
    return rows


def tally_of(rows: Sequence[dict[int, int]]) -> Tally:
    latest: dict[int, int] = {}
    rises = []
    for row in rows:
        steps = (value - latest.get(column, 0) for column, value in row.items())
        rises.append(sum(step if step >= 0 else _FALL for step in steps))
        latest |= row
    return Tally([sum(row.values()) for row in rows], rises, list(map(len, rows)))
