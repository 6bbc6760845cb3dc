"""Finds the rows that are called totals."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import chain

from games.transfer.sheets.blocks import Block
from games.transfer.sheets.cells import number
from games.transfer.sheets.grids import Row
from games.transfer.sheets.headings import is_total_label, mentions, role_of
from games.transfer.sheets.results import Role

_LABELLED = (Role.DATE, Role.MATCH, Role.TABLE, Role.MANCHE, Role.LEFT_OUT)
_LONGEST_SUM = 50


def find_total_rows(block: Block, skipped: Container[int]) -> set[int]:
    """Their lines. A remark such as `total chaos` must not cost a manche, so it is not enough."""
    roles = {column: role_of(text) for column, text in block.headings.items()}
    labels = {column for column, role in roles.items() if role in _LABELLED}
    plain = {column for column, role in roles.items() if role is None and column not in skipped}
    first = min(roles)
    lines: set[int] = set()
    above: list[Row] = []
    texts = set(chain.from_iterable(row.texts for row in block.rows))
    words = {text for text in texts if not text[0].isdigit() and mentions(text, Role.TOTAL)}
    for row in block.rows if words else ():
        said = [
            (column, text)
            for column, text in zip(row.columns, row.texts, strict=True)
            if text in words and (column not in skipped or role_of(text) is Role.TOTAL)
        ]
        if any(
            is_total_label(text) or column in labels or column < first or text.endswith(":")
            for column, text in said
        ) or (said and _adds_up(row, above[-_LONGEST_SUM:], plain)):
            lines.add(row.line)
        else:
            above.append(row)
    return lines


def _adds_up(row: Row, above: Sequence[Row], columns: Container[int]) -> bool:
    """Whether two or more of the row's numbers are the sums of the rows just above it."""
    stated = _numbers(row, columns)
    if len(stated) < 2:
        return False
    sums: Counter[int] = Counter()
    for earlier in reversed(above):
        sums.update(_numbers(earlier, stated))
        if all(sums[column] >= value for column, value in stated.items()):
            break
    return all(sums[column] == value for column, value in stated.items())


def _numbers(row: Row, columns: Container[int]) -> dict[int, int]:
    values = {column: number(text) for column, text in row.cells().items() if column in columns}
    return {column: int(value) for column, value in values.items() if value is not None}
