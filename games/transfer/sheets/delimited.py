"""Reads CSV, TSV and pasted cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from games.transfer.sheets.cells import number
from games.transfer.sheets.grids import Grid, Row, RowMaker
from games.transfer.sheets.report import UnreadableError
from scoring.phrases import phrase

_SEPARATORS = "\t;,"
_SEP_LINE = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t ]*(?:\r\n|\r|\n|$)', re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_TORN = re.compile(r"\d[;\t]|[;\t]\d")
_SAMPLE = 100_000
_END = "\0"


def read_delimited(text: str) -> Grid:
    """Rows are numbered as Excel does: not the `sep=` line, and a cell of two lines once."""
    text = text.lstrip("\ufeff")
    if stated := _SEP_LINE.match(text):
        return Grid(list(_rows(text[stated.end() :], stated[1])))
    sample = text[:_SAMPLE].lstrip()
    return Grid(list(_rows(text, max(_SEPARATORS, key=lambda sep: _fit(sample, sep)))))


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


def _reader(lines: Iterator[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")


def _rows(text: str, separator: str) -> Iterator[Row]:
    maker = RowMaker()
    line = 0
    # The end mark comes back as a row of its own, unless an open quote has swallowed it.
    with suppress(csv.Error):
        for cells in _reader(chain(_lines(text), [_END]), separator):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            line += 1
            if row := maker.row(line, enumerate(cells)):
                yield row
    raise UnreadableError(
        phrase("A cell in this row is far too long, or opens a quote that is never closed."),
        line + 1,
    )
