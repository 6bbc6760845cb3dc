"""Reads what the first row of an exported match says about the whole of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from typing import TypeVar
from uuid import UUID

from games.downloads.escaping import restore
from games.transfer.sheets.cells import unless_uncalculated, whole
from games.transfer.sheets.dates import day_of, read_date
from games.transfer.sheets.report import shown
from scoring import limits
from scoring.entries import Record, Status
from scoring.names import fold
from scoring.phrases import Phrase, phrase
from scoring.problems import Code, Problem
from scoring.rules import OPEN, PRESETS, End, Rules, Until
from scoring.seating import MAX_PLAYERS

_T = TypeVar("_T")


class BadCellError(Exception):
    """Ends the reading of one match."""

    def __init__(self, line: int, column: str, message: Phrase, code: Code = Code.BAD_SHEET):
        super().__init__(message.text)
        self.problem, self.column = Problem(code, message, line=line), column


def unexpected(line: int, column: str, text: str) -> BadCellError:
    message = phrase("“{cell}” is not what an export holds in this column.", cell=shown(text))
    return BadCellError(line, column, unless_uncalculated(text, message))


def exact_date(cells: dict[str, str]) -> date | None:
    """A spreadsheet rewrites `date` and leaves `exact date` alone, which holds while they agree."""
    text = restore(cells.get("exact date", "")).upper()
    try:
        exact = datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)
    except ValueError:
        return None
    if not limits.FIRST_YEAR <= exact.year <= limits.LAST_YEAR:
        return None
    for visible in read_date(cells.get("date", "")):
        if isinstance(visible, datetime):
            if isinstance(exact, datetime) and f"{visible:%F %R}" == f"{exact:%F %R}":
                return exact
        elif visible == day_of(exact):
            return exact
    return None


def read_seats(
    line: int, column: str, cells: dict[str, str], players: int = MAX_PLAYERS
) -> tuple[int, ...]:
    text = cells.get(column, "")
    seats = tuple((whole(part.strip()) or 0) - 1 for part in text.split("+"))
    if not all(0 <= seat < players for seat in seats) or len(set(seats)) < len(seats):
        raise unexpected(line, column, text)
    return seats


def read_facts(record: Record, line: int, cells: dict[str, str]) -> Record:
    def parsed(column: str, parse: Callable[[str], _T], default: str = "") -> _T:
        text = cells.get(column, default)
        with suppress(KeyError, ValueError):
            return parse(fold(restore(text)))
        raise unexpected(line, column, text)

    def text(column: str, limit: int) -> str:
        value = restore(cells.get(column, ""))
        if len(value) > limit:
            message = phrase("It may hold at most {limit} characters.", limit=limit)
            raise BadCellError(line, column, message, Code.TOO_LARGE)
        if any(c == "\0" or "\ud800" <= c <= "\udfff" for c in value):
            raise unexpected(line, column, cells[column])
        return value

    def seats(column: str) -> tuple[int, ...]:
        return read_seats(line, column, cells, len(record.players)) if column in cells else ()

    return replace(
        record,
        id=parsed("match", _id),
        status=parsed("status", Status),
        end=parsed("ends", _end, "open"),
        rules=parsed("rules", _rules, "classic"),
        title=text("title", limits.TITLE),
        note=text("note", limits.NOTE),
        guests=seats("guests"),
        retired=seats("retired"),
    )


def _id(text: str) -> UUID | None:
    return UUID(text) if whole(text) is None else None


def _end(text: str) -> End:
    end = End.parse(text)
    if end != OPEN and (end.until is Until.OPEN or not 1 <= end.target <= limits.END_TARGET):
        raise ValueError(text)
    return end


def _rules(text: str) -> Rules:
    preset, *changes = text.replace(" ", "").split(",")
    return PRESETS[preset].changed(dict(change.split(":") for change in changes))
