"""The names in a sheet."""

import re
from collections.abc import Iterable, Sequence

from games.transfer.sheets.drafts import Draft, Mark, Side
from games.transfer.sheets.report import Report, shown
from scoring import limits
from scoring.names import fold, tidy
from scoring.phrases import phrase

NAME_MISSING = phrase("A player's name is missing.")

_PUNCTUATION = re.compile(r"[-\s.,:;!?*'\"]")
_SIGNS = re.compile(r"[+&]")
_SIGNS_AND_WORDS = re.compile(r"[+&]|\s(?:en|et|and)\s", re.IGNORECASE)


class Roster:
    """The first spelling of a name, and the first order of two partners, hold for the file."""

    def __init__(self) -> None:
        self.playing: set[str] = set()
        self._names: dict[str, str] = {}
        self._bare: dict[str, str] = {}
        self._sides: dict[Side, Side] = {}
        self._cells: dict[str, Side] = {}
        self._worded: dict[Side, str] = {}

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
            parts = _split(_SIGNS_AND_WORDS, text)
            side = self._cells[text] = self._partners(parts, line, column, report)
            if parts != _split(_SIGNS, text):
                self._worded.setdefault(side, text)
        return self._cells[text]

    def together(self, sides: Iterable[Side]) -> Side:
        side = tuple(name for side in sides for name in side)
        return self._sides.setdefault(tuple(sorted(side)), side)

    def seat(self, draft: Draft, report: Report) -> None:
        """Notes who plays. `Jan en Alleman` is one name after all, if the others play alone."""
        if self._worded:
            whole: dict[Side, Side] = {}
            for manche in draft.manches:
                whole |= self._rejoin(manche.marks, report)
            draft.totals = [
                total._replace(side=whole[total.side]) if total.side in whole else total
                for total in draft.totals
            ]
        self.playing.update(*{mark.side for manche in draft.manches for mark in manche.marks})

    def _rejoin(self, marks: Sequence[Mark], report: Report) -> dict[Side, Side]:
        whole = {}
        if len({len(mark.side) for mark in marks}) > 1:
            for mark in (mark for mark in marks if mark.side in self._worded):
                parts = _split(_SIGNS, self._worded[mark.side])
                whole[mark.side] = self._partners(parts, mark.line, mark.column, report)
                mark.side = whole[mark.side]
        return whole

    def _partners(self, parts: list[str], line: int, column: str, report: Report) -> Side:
        return self.together((self._typed(part, line, column, report),) for part in parts)

    def _typed(self, text: str, line: int, column: str, report: Report) -> str:
        """Unlike an export's, a name that someone typed may have a stray full stop."""
        is_new = fold(tidy(text)) not in self._names
        name = self.name(text, line, column, report)
        other = self._bare.setdefault(_PUNCTUATION.sub("", fold(name)), name)
        if is_new and other != name:
            message = phrase(
                "“{name}” and “{other}” are read as two players. If they are one, spell them "
                "alike.",
                name=shown(name),
                other=shown(other),
            )
            report.guess(line, column, message)
        return name


def _split(joints: re.Pattern[str], text: str) -> list[str]:
    parts = joints.split(text)
    return parts if all(map(fold, parts)) else [text]
