"""Reads lines like `2026-03-20: Rita 6, Jef 3` as a sheet with a column for each name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.transfer.sheets.dates import read_date
from games.transfer.sheets.grids import Line
from games.transfer.sheets.report import UnreadableError, shown
from games.transfer.sheets.room import Room, Size
from scoring import limits
from scoring.names import fold
from scoring.notation.statements import read_statement
from scoring.phrases import phrase

_BETWEEN = re.compile(r"(?<=\d)\s*(?:[,;:/|\t–—-]|\s(?:and|et|en)\s|\s)\s*(?=[^\W\d_])")
_PAIR = re.compile(r"([^\W\d_][^\d,;:=\t]*?)[\s:=]+(\d{1,4})\.?")
_AFTER_A_DATE = re.compile(r"\s*[:,;\t–—-]?\s+(?=[^\W\d_])|[:,;\t](?=[^\W\d_])")
_UP_TO_THE_LAST_DIGIT = re.compile(r".*\d")
_SPACES = re.compile(r"\s{2,}")
_LONGEST_DATE = 40


class ScoreLine(NamedTuple):
    date: str
    scores: list[tuple[str, str]]


def score_line(text: str) -> ScoreLine | None:
    """Two or more names with a score each, perhaps after a date."""
    text = _SPACES.sub(" ", text.replace('"', "")).strip().lstrip("-*• ").rstrip(",;\t ")
    if len(text) > limits.LINE or not text.rstrip(".")[-1:].isdigit():
        return None
    date = ""
    for cut in _AFTER_A_DATE.finditer(text, 0, _LONGEST_DATE):
        if text[cut.start() - 1].isdigit() and _is_date(text[: cut.start()]):
            date, rest = text[: cut.start()], text[cut.end() :]
    rest = rest if date else text
    pairs = [_PAIR.fullmatch(part) for part in _BETWEEN.split(rest)]
    if len(pairs) < 2 or not all(pairs):
        return None
    statement = read_statement(f"{rest.partition(':')[0]}:") if ":" in rest else None
    if statement and statement.keyword != "manche":
        return None
    return ScoreLine(date, [(pair[1], pair[2]) for pair in pairs if pair])


@lru_cache
def _is_date(text: str) -> bool:
    return any(read_date(text))


def begins_as_score_line(text: str) -> bool:
    """Whatever remark follows its last number."""
    last = _UP_TO_THE_LAST_DIGIT.match(text)
    return last is not None and score_line(last[0]) is not None


def score_rows(lines: Sequence[Line], room: Room) -> Iterator[tuple[int, list[tuple[int, str]]]]:
    """The header comes last, once every name is known, and shares the first row's line."""
    columns: dict[str, int] = {}
    header: dict[int, str] = {}
    first = manches = 0
    for number, text in lines:
        if found := score_line(text):
            cells = {}
            for name, score in found.scores:
                column = columns.setdefault(fold(name), len(columns) + 1)
                header.setdefault(column, name)
                if column in cells:
                    message = phrase("{name} has two scores in this manche.", name=shown(name))
                    raise UnreadableError(message, number)
                cells[column] = score
            date, manches = found.date, manches + 1
            room.need(Size.MANCHES, manches, number)
        elif _is_date(date := text.strip().rstrip(": ")):
            cells = {}
        elif any(map(str.isdigit, text)) and (first or begins_as_score_line(text)):
            message = phrase(
                "“{line}” cannot be read. Give only names, each with its score, as in "
                "“2026-03-20: Rita 6, Jef 3”.",
                line=shown(text.strip()),
            )
            raise UnreadableError(message, number)
        else:
            continue
        first = first or number
        if date:
            header[0] = "date"
        yield number, [(0, date), *sorted(cells.items())]
    yield first, sorted(header.items())
