"""A row that may be a sum, and the word that it is called by."""

from collections.abc import Sequence
from typing import NamedTuple

from games.transfer.sheets.cells import is_fault, is_sit_out, whole
from games.transfer.sheets.dates import read_date
from games.transfer.sheets.grids import Row
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.survey import has_digit
from games.transfer.sheets.roles.verdicts import NO_HEADING, Verdicts, columns_with

TWO_MANCHES = 17
"""The least that is taken for the sum of two manches."""


class RowSum(NamedTuple):
    """A row, and how many above it add up to it, if any do."""

    line: int
    label: str
    size: int
    parts: int


def label_columns(verdicts: Verdicts, rows: list[Row]) -> list[int]:
    """Where a word is out of place."""
    first = rows[0].cells() if rows else {}
    placing = columns_with(verdicts, Role.MATCH, Role.TABLE)
    numbered = [column for column in placing if whole(first.get(column, "")) is not None]
    unheaded = [column for column, verdict in verdicts.items() if verdict is NO_HEADING]
    return columns_with(verdicts, Role.DATE, Role.MANCHE) + numbered + unheaded[:2]


def label_in(cells: dict[int, str], columns: Sequence[int]) -> str:
    for column in columns:
        text = cells.get(column, "")
        plain = not is_sit_out(text) and not text[0].isdigit() and not is_fault(text)
        if plain and not (has_digit(text) and (len(text) < 9 or any(read_date(text)))):
            return text
    return ""
