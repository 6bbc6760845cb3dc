"""Reads CSV, TSV, pasted cells and tables drawn with bars."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING

from games.transfer.sheets.cells import number
from games.transfer.sheets.grids import ROW_TOO_LONG, Grid, Row, RowMaker
from games.transfer.sheets.report import UnreadableError
from games.transfer.sheets.room import Room
from scoring import limits
from scoring.notation.decoding import unix_lines
from scoring.phrases import phrase
from scoring.problems import Code

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TORN = re.compile(r"\d[;\t]|[;\t]\d")
_SWALLOWED_ROW = re.compile(r"\n[^\n]*[,;\t]\d+(?:[,;\t\n]|$)")
_MARKDOWN_RULE = re.compile(r"(?=.*-)[-: ]++")
_SAMPLE = 100_000
_END = "\0"


def read_delimited(text: str, room: Room) -> Grid:
    """Rows are numbered as Excel does: not the `sep=` line, and a cell of two lines once."""
    text = unix_lines(text.lstrip("\ufeff"))
    if stated := _SEP_LINE.match(text):
        return _grid(text[stated.end() :], stated[1], room)
    sample = text[:_SAMPLE].lstrip()
    return _grid(text, max(_SEPARATORS, key=lambda separator: _fit(sample, separator)), room)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """How many clean numbers a separator yields, and then how many cells.

    Counting separators would not do: `7,0;4,0` has more commas than semicolons.
    """
    numbers = cells = 0
    with suppress(csv.Error):
        for row in islice(_reader(_lines(sample), separator), 300):
            if len(row) > 1:
                cells += len(row)
                numbers += sum(number(cell.strip()) is not None for cell in row if cell)
                numbers -= sum(_TORN.search(cell) is not None for cell in row if cell)
    return max(numbers, 0), cells


def _reader(lines: Iterator[str], separator: str) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")


def _unwrapped(cell: str, separator: str, width: int) -> list[str]:
    """An Excel that expects another separator saves a whole row as one quoted cell."""
    inner = list(_reader(_lines(cell), separator))
    return inner[0] if len(inner) == 1 and len(inner[0]) == width else [cell]


def _grid(text: str, separator: str, room: Room) -> Grid:
    rows: list[Row] = []
    run_ons: list[int] = []
    maker = RowMaker(room)
    line = width = lines_read = 0
    reader = _reader(chain(_lines(text), [_END]), separator)
    # The end mark comes back as a row of its own, unless an open quote has swallowed it.
    with suppress(csv.Error):
        for cells in reader:
            if cells == [_END]:
                return Grid(rows, run_ons=tuple(run_ons))
            if cells and cells[-1].endswith(_END):
                break
            line += 1
            if len(cells) == 1 and width > 2:
                cells[:] = _unwrapped(cells[0], separator, width)
            width = max(width, len(cells))
            if separator == "|" and _MARKDOWN_RULE.fullmatch("".join(cells)):
                cells[:] = ["-"]
            if row := maker.row(line, enumerate(cells)):
                rows.append(row)
            if reader.line_num > lines_read + 1 and any(map(_SWALLOWED_ROW.search, cells)):
                run_ons.append(line)
            lines_read = reader.line_num
    if len(next(islice(_lines(text), reader.line_num - 1, None), "")) > limits.LINE:
        raise UnreadableError(ROW_TOO_LONG, line + 1, Code.TOO_LARGE)
    raise UnreadableError(
        phrase("A cell in this row is far too long, or opens a quote that is never closed."),
        line + 1,
    )
