"""Writes the site's own sheet: a row per side and manche. A total has no manche's number."""

import csv
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from io import StringIO
from typing import BinaryIO

from openpyxl import Workbook

from games.downloads.escaping import join_partners, protect, text_cell
from games.transfer.sheets.grids import column_letters
from scoring import limits
from scoring.entries import Record
from scoring.names import side_name
from scoring.scores import Breakdown, Outcome

HEADINGS = (
    *("date", "match", "manche", "player", "points"),
    *("for cards", "for suit", "for ten", "for two", "for aces", "for wips"),
    *("side", "seats", "status", "ends", "rules", "title", "note", "guests", "retired"),
    "exact date",
)
_UNKNOWN = (None,) * len(Breakdown._fields)
_WIDTHS = {"date": 19, "player": 24, "rules": 14, "title": 24, "note": 24, "exact date": 26}


class _Plain(str):
    """Text of our own making, which no spreadsheet takes for a formula."""

    __slots__ = ()


_Cell = str | int | date | None


def write_csv(matches: Iterable[tuple[Record, Outcome]]) -> Iterator[bytes]:
    """A chunk per match. The byte order mark is what tells Excel that this is UTF-8."""
    yield (",".join(HEADINGS) + "\r\n").encode("utf-8-sig")
    for number, (record, outcome) in enumerate(matches, 1):
        chunk = StringIO()
        csv.writer(chunk).writerows(
            [protect(cell, typed=False) if type(cell) is str else cell for cell in row]
            for row in _rows(record, outcome, number)
        )
        yield chunk.getvalue().encode()


def write_xlsx(matches: Iterable[tuple[Record, Outcome]], file: BinaryIO) -> None:
    workbook = Workbook(write_only=True)
    worksheet = _Worksheet(workbook)
    for number, (record, outcome) in enumerate(matches, 1):
        rows = list(_rows(record, outcome, number))
        if worksheet.rows + len(rows) > limits.ROWS:
            worksheet = _Worksheet(workbook)
        for row in rows:
            worksheet.append(row)
    workbook.save(file)


class _Worksheet:
    def __init__(self, workbook: Workbook) -> None:
        self._sheet = workbook.create_sheet("Wippen")
        self._sheet.freeze_panes = "A2"
        for column, heading in enumerate(HEADINGS):
            self._sheet.column_dimensions[column_letters(column)].width = _WIDTHS.get(heading, 10)
        self._sheet.append(HEADINGS)
        self.rows = 1

    def append(self, row: list[_Cell]) -> None:
        self._sheet.append(
            [text_cell(self._sheet, cell) if isinstance(cell, str) else cell for cell in row]
        )
        self.rows += 1


def _rows(record: Record, outcome: Outcome, number: int) -> Iterator[list[_Cell]]:
    """What holds for the whole match stands in its first row only, to keep the file small."""
    played = record.played
    when = played.replace(microsecond=0, tzinfo=None) if isinstance(played, datetime) else played
    match = _Plain(record.id) if record.id else number
    changes = [f"{name}: {value}" for name, value in record.rules.changes().items()]
    facts: list[_Cell] = [
        _Plain(record.end),
        ", ".join([record.rules.preset, *changes]),
        record.title,
        record.note,
        _seats(record.guests),
        _seats(record.retired),
        played and played.isoformat(),
    ]
    status = _Plain(outcome.standing.status)
    names = [join_partners(side) for side in record.sides]
    scores = [score for score in outcome.scores if score]
    for manche, score in enumerate(scores or [None], 1):
        points = score.points if score else record.totals
        for side, seats in enumerate(record.seating.sides):
            row: list[_Cell] = [when, match, manche if score else None, names[side]]
            row.append(points[side] if points else None)
            row += score.breakdown[side] if score and score.breakdown else _UNKNOWN
            yield [*row, side + 1, _seats(seats), status, *facts]
            facts = [None] * len(facts)


def _seats(seats: tuple[int, ...]) -> _Cell:
    if len(seats) == 1:
        return seats[0] + 1
    return _Plain(side_name(str(seat + 1) for seat in seats))
