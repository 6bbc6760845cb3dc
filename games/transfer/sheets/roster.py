"""The names in a sheet."""

import re

from games.transfer.sheets.drafts import Side
from games.transfer.sheets.report import Report, shown
from scoring import limits
from scoring.names import fold, tidy
from scoring.phrases import phrase

NAME_MISSING = phrase("A player's name is missing.")


class Roster:
    """The first spelling of a name, and the first order of two partners, hold for the file."""

    def __init__(self) -> None:
        self.playing: set[str] = set()
        self._names: dict[str, str] = {}
        self._sides: dict[Side, Side] = {}
        self._cells: dict[str, Side] = {}

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name for name in self._names.values() if name in self.playing)

    def name(self, text: str, line: int, column: str, report: Report) -> str:
        name = tidy(text)
        key = fold(name)
        if key not in self._names:
            self._names[key] = name
            if not key:
                report.error(line, column, NAME_MISSING)
            elif len(name) > limits.NAME:
                message = phrase(
                    "The name “{name}” is longer than {limit} characters.",
                    name=shown(name),
                    limit=limits.NAME,
                )
                report.too_large(line, column, message)
        return self._names[key]

    def side(self, text: str, line: int, column: str, report: Report) -> Side:
        if text not in self._cells:
            parts = re.split(r"[+&]", text)
            if not all(map(fold, parts)):
                parts = [text]
            side = tuple(self.name(part, line, column, report) for part in parts)
            self._cells[text] = self._sides.setdefault(tuple(sorted(side)), side)
        return self._cells[text]
