"""Tells which kind of table a text is, and reads it."""

import re
from enum import Enum, auto
from itertools import islice

from games.transfer.sheets.aligned import aligned_rows, is_aligned_row
from games.transfer.sheets.cells import number
from games.transfer.sheets.delimited import read_delimited
from games.transfer.sheets.grids import ROW_TOO_LONG, Grid, Line, RowMaker
from games.transfer.sheets.report import UnreadableError
from games.transfer.sheets.room import Room, Size
from games.transfer.sheets.score_lines import begins_as_score_line, score_line, score_rows
from scoring import limits
from scoring.names import unturned
from scoring.notation.decoding import unix_lines
from scoring.problems import Code

_SAMPLE, _SAMPLE_LINES = 100_000, 300
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SEPARATOR = re.compile(r"[\t;|]|,(?!0\s|0$)")
_TWO_SCORES = re.compile(r"\s*\d+,0\s*")
_LABELLED = re.compile(r"\s*[^\W\d][^:]*:(?!\d)")


class Kind(Enum):
    DELIMITED = auto()
    ALIGNED = auto()
    SCORE_LINES = auto()


def kind_of(text: str) -> Kind:
    """Delimited, unless nearly all of the lines that hold scores are of another kind."""
    sample = [line for line in text[:_SAMPLE].split("\n") if any(map(str.isdigit, line))]
    in_words = aligned = in_cells = labelled = 0
    for line in islice(sample, _SAMPLE_LINES):
        # `11,0` is one score only where another stands beside it.
        cells = line.split(",") if _TWO_SCORES.fullmatch(line) else _SEPARATOR.split(line)
        if score_line(line):
            in_words += 1
        elif len(cells) > 1 and any(number(cell.strip(' "')) is not None for cell in cells):
            in_cells += 1
        elif begins_as_score_line(line) and len(cells) > 1:
            in_words += 1
        elif _LABELLED.match(line):
            labelled += 1
        elif is_aligned_row(line):
            aligned += 1
    if max(in_words, aligned) <= max(4 * in_cells, labelled):
        return Kind.DELIMITED
    return Kind.SCORE_LINES if in_words > aligned else Kind.ALIGNED


def read_text(text: str, room: Room) -> Grid:
    text = unturned(unix_lines(text.lstrip("\ufeff")))
    kind = kind_of(text)
    if kind is Kind.DELIMITED:
        return read_delimited(text, room)
    lines, maker = _filled_lines(text, room), RowMaker(room)
    found = aligned_rows(lines) if kind is Kind.ALIGNED else score_rows(lines, room)
    rows = [row for line, cells in found if (row := maker.row(line, cells))]
    if kind is Kind.SCORE_LINES and rows:
        rows.insert(0, rows.pop())
    return Grid(rows)


def _filled_lines(text: str, room: Room) -> list[Line]:
    lines: list[Line] = []
    for line, found in enumerate(_LINE.finditer(text), 1):
        if filled := found[0].rstrip():
            lines.append(Line(line, filled))
            room.need(Size.ROWS, len(lines), line)
            if len(filled) > limits.LINE:
                raise UnreadableError(ROW_TOO_LONG, line, Code.TOO_LARGE)
    return lines
