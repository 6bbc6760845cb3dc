"""Reads a table whose columns are lined up with spaces."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from games.transfer.sheets.cells import is_dashes
from games.transfer.sheets.grids import Line
from games.transfer.sheets.report import UnreadableError
from scoring.phrases import phrase

Cells = Iterable[tuple[int, str]]

_WORD = re.compile(r"\S+")
_WORDS = re.compile(r"\S+(?:\s\S+)*")
_GAP = re.compile(r"\S\s{2,}\S")
_SCORE = re.compile(r"(?<!\S)[0-9]{1,3}(?:[.,]0+)?(?!\S)")
_ONLY_NUMBERS = re.compile(r"[0-9]+(?:\s+[0-9]+)+")
_UNCLEAR = phrase(
    "This table is lined up with spaces, and this row does not stand clearly under its headings. "
    "Part the cells with commas, semicolons or tabs."
)


@dataclass
class _Column:
    start: int
    end: int
    headed: bool = False
    filled: bool = False


def is_aligned_row(text: str) -> bool:
    """A title such as “Round 1” is none."""
    score = _SCORE.search(text)
    return score is not None and bool(
        text[:1].isdigit() or _GAP.search(text) or _SCORE.search(text, score.end())
    )


def aligned_rows(lines: Sequence[Line]) -> Iterator[tuple[int, Cells]]:
    for lines_of_table in _tables(lines):
        titles = list(takewhile(_is_title, lines_of_table))
        yield from ((title.number, [(0, title.text)]) for title in titles)
        table = lines_of_table[len(titles) :]
        if rows := [line for line in table[1:] if is_aligned_row(line.text)]:
            yield from _cut(table[0], rows, table)
        else:
            yield from ((line.number, enumerate(_WORDS.findall(line.text))) for line in table)


def _tables(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A header stands right above scores, and any but the first also comes after an empty line."""
    table: list[Line] = []
    may_begin, previous = True, 0
    for number, text in lines:
        may_begin = may_begin or number > previous + 1
        previous = number
        if is_dashes(text):
            continue
        if is_aligned_row(text):
            if may_begin and table and _is_header(table[-1].text):
                if table[:-1]:
                    yield table[:-1]
                table = table[-1:]
            may_begin = False
        table.append(Line(number, unicodedata.normalize("NFC", text)))
    if table:
        yield table


def _is_title(line: Line) -> bool:
    return not (_is_header(line.text) or is_aligned_row(line.text))


def _is_header(text: str) -> bool:
    return len(text.split()) > 1 and not is_aligned_row(text) and not text.lstrip()[0].isdigit()


def _cut(header: Line, rows: list[Line], table: list[Line]) -> Iterator[tuple[int, Cells]]:
    """By their order if every row has as many cells as the header, and else by their place."""
    for cell in (_WORDS, _WORD):
        width = len(cell.findall(header.text))
        if width > 1 and all(len(cell.findall(row.text)) == width for row in rows):
            yield from ((line.number, enumerate(cell.findall(line.text))) for line in table)
            return
    columns = _columns(header, rows)
    starts = [column.start for column in columns]
    headed = [index for index, column in enumerate(columns) if column.headed]
    for number, text in table:
        cells: dict[int, str] = {}
        for word in _WORD.finditer(text):
            index = max(0, bisect_right(starts, word.start()) - 1)
            cells[index] = f"{cells[index]} {word[0]}" if index in cells else word[0]
        if is_aligned_row(text) and any(
            _ONLY_NUMBERS.fullmatch(held)
            or (index > headed[0] and not columns[index].headed and _SCORE.fullmatch(held))
            for index, held in cells.items()
        ):
            raise UnreadableError(_UNCLEAR, number)
        yield number, cells.items()


def _columns(header: Line, rows: list[Line]) -> list[_Column]:
    """Between the places that are blank all the way down, but for those within a name or a date."""
    spans = {(*word.span(), False) for row in rows for word in _WORD.finditer(row.text)}
    spans |= {(*word.span(), True) for word in _WORD.finditer(header.text)}
    strips: list[_Column] = []
    for start, end, is_heading in sorted(spans):
        if not strips or start > strips[-1].end:
            strips.append(_Column(start, end))
        _widen(strips[-1], _Column(start, end, is_heading, not is_heading))
    columns = strips[:1]
    for strip in strips[1:]:
        last = columns[-1]
        are_whole = last.headed and last.filled and strip.headed and strip.filled
        if strip.start == last.end + 1 and not are_whole:
            _widen(last, strip)
        else:
            columns.append(strip)
    return columns


def _widen(column: _Column, more: _Column) -> None:
    column.end = max(column.end, more.end)
    column.headed |= more.headed
    column.filled |= more.filled
