"""How much one file may hold, by command and on the site, counted while it is read."""

import sys
from enum import StrEnum, auto

from scoring import limits
from scoring.phrases import Phrase, phrase
from scoring.problems import Code, Problem


class Size(StrEnum):
    """`ROWS` and `CELLS` are the filled ones. `TAGS` are the starts and ends in XML."""

    MATCHES = auto()
    MANCHES = auto()
    ROWS = auto()
    CELLS = auto()
    TAGS = auto()
    WORKSHEETS = auto()


BY_COMMAND = {Size.ROWS: limits.ROWS, Size.CELLS: limits.CELLS}
ON_THE_SITE = {
    Size.MATCHES: limits.UPLOAD_MATCHES,
    Size.MANCHES: limits.UPLOAD_MANCHES,
    Size.ROWS: limits.UPLOAD_ROWS,
    Size.CELLS: limits.UPLOAD_CELLS,
    Size.TAGS: 4 * limits.UPLOAD_CELLS + 2 * limits.UPLOAD_ROWS,
    Size.WORKSHEETS: limits.UPLOAD_WORKSHEETS,
}


class TooLargeError(Exception):
    def __init__(self, message: Phrase, line: int) -> None:
        super().__init__(message.text)
        self.problem = Problem(Code.TOO_LARGE, message, line=line)


class Room:
    """One for each reading of a file."""

    def __init__(self, *, on_site: bool = False) -> None:
        self._on_site = on_site
        self._most = ON_THE_SITE if on_site else BY_COMMAND
        self._left = dict.fromkeys(Size, sys.maxsize) | self._most

    def take(self, size: Size, count: int, line: int = 1) -> None:
        self._left[size] -= count
        if self._left[size] < 0:
            raise self._refusal(size, line)

    def need(self, size: Size, count: int, line: int = 1) -> None:
        """Refuses the file unless so many more would fit."""
        if count > self._left[size]:
            raise self._refusal(size, line)

    def _refusal(self, size: Size, line: int) -> TooLargeError:
        return TooLargeError(self._with_advice(_excess(size, self._most[size])), line)

    def _with_advice(self, excess: Phrase) -> Phrase:
        if not self._on_site:
            return phrase("{excess} Split it up.", excess=excess)
        return phrase(
            "{excess} The site takes up to {matches} matches and {manches} manches at a time. "
            "Split the file up, or import it on the server with the command “wippen import”.",
            excess=excess,
            matches=_grouped(limits.UPLOAD_MATCHES),
            manches=_grouped(limits.UPLOAD_MANCHES),
        )


def _excess(size: Size, most: int) -> Phrase:
    limit = _grouped(most)
    return {
        Size.MATCHES: phrase("This file has too many matches."),
        Size.MANCHES: phrase("This file has too many manches."),
        Size.ROWS: phrase("This sheet has more than {limit} rows.", limit=limit),
        Size.CELLS: phrase("This sheet has more than {limit} filled cells.", limit=limit),
        Size.TAGS: phrase("This workbook has too many cells, counting those with only a format."),
        Size.WORKSHEETS: phrase("This workbook has more than {limit} worksheets.", limit=limit),
    }[size]


def _grouped(number: int) -> Phrase | int:
    """The catalogue has each language's mark between the thousands."""
    thousands, units = divmod(number, 1000)
    if not thousands:
        return units
    return phrase("{thousands},{units}", thousands=_grouped(thousands), units=f"{units:03}")
