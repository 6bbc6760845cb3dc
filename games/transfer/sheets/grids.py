"""Rows of text: what a CSV file and a worksheet both come down to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from openpyxl.utils.datetime import WINDOWS_EPOCH

from games.transfer.sheets.room import Room, Size
from scoring import limits
from scoring.names import unturned
from scoring.phrases import phrase

ROW_TOO_LONG = phrase("A row may hold at most {limit} characters.", limit=limits.LINE)
_INVISIBLE = "\ufeff\u061c\u200b\u200e\u200f\u2060\x1a"


class Line(NamedTuple):
    number: int
    text: str


@dataclass(slots=True)
class Row:
    """Only the filled cells are kept, so a far column costs no more than a near one."""

    line: int
    columns: tuple[int, ...]
    texts: tuple[str, ...]

    def cells(self) -> dict[int, str]:
        return dict(zip(self.columns, self.texts, strict=True))

    def cell(self, column: int) -> str:
        return self.texts[self.columns.index(column)] if column in self.columns else ""


@dataclass(frozen=True, slots=True)
class Grid:
    """The rows that hold anything. Only a worksheet has a name.

    `run_ons` holds the lines where a quoted cell has swallowed what looks like rows of scores.
    """

    rows: list[Row]
    name: str = ""
    epoch: datetime = WINDOWS_EPOCH
    run_ons: tuple[int, ...] = ()


class _Texts(dict[str, str]):
    """Each cell as it was written, and its text without the blanks around it."""

    def __missing__(self, cell: str) -> str:
        text = self[cell] = unturned(cell).strip().strip(_INVISIBLE).strip()
        return text


class RowMaker:
    """Makes the rows of one file, which share their equal parts to save memory."""

    def __init__(self, room: Room) -> None:
        self._texts = _Texts()
        self._columns: dict[tuple[int, ...], tuple[int, ...]] = {}
        self._room = room

    def row(self, line: int, cells: Iterable[tuple[int, str]]) -> Row | None:
        filled = {column: text for column, cell in cells if (text := self._texts[cell])}
        if not filled:
            return None
        self._room.take(Size.ROWS, 1, line)
        self._room.take(Size.CELLS, len(filled), line)
        columns = tuple(filled)
        return Row(line, self._columns.setdefault(columns, columns), tuple(filled.values()))


def column_letters(column: int) -> str:
    """0 is A and 26 is AA."""
    before, letter = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + letter)
