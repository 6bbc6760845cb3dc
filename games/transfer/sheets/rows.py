"""Reads the cells that every layout has: scores, totals, and where a row belongs."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from games.transfer.sheets.cells import (
    is_fault,
    is_sit_out,
    number,
    unless_uncalculated,
    whole,
    whole_total,
)
from games.transfer.sheets.columns import Columns
from games.transfer.sheets.date_order import Calendar
from games.transfer.sheets.drafts import Draft, DraftManche, Mark, Place, Side, StatedTotal
from games.transfer.sheets.grids import Row
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import Role, SheetOptions
from games.transfer.sheets.roster import NAME_MISSING, Roster
from scoring import limits
from scoring.names import fold
from scoring.phrases import Phrase, phrase

_NUMBERED = re.compile(r"\D*(\d{1,9})(?: ?/ ?\d+)?\D*")


def not_a_score(text: str) -> Phrase:
    message = phrase(
        "“{cell}” is not a score. A score is a whole number from 0 to {limit}.",
        cell=shown(text),
        limit=limits.POINTS,
    )
    return unless_uncalculated(text, message)


def not_a_total(text: str) -> Phrase:
    message = phrase(
        "“{cell}” is not a total. A total is a whole number from 0 to {limit}, "
        "without a mark between the thousands.",
        cell=shown(text),
        limit=limits.TOTAL,
    )
    return unless_uncalculated(text, message)


@lru_cache(maxsize=1024)
def label(text: str) -> str:
    value = whole(text)
    return fold(text) if value is None else str(value)


class RowReader:
    """Goes down one block, remembering what an empty cell repeats."""

    def __init__(
        self,
        columns: Columns,
        rows: Iterable[Row],
        options: SheetOptions,
        calendar: Calendar,
        roster: Roster,
        report: Report,
    ):
        self.columns, self.roster, self.report = columns, roster, report
        self.rows = rows
        self.split, self.draft = options.split, Draft()
        self.by_totals = options.scores == "totals"
        self._calendar = calendar
        self._table = self._match = ""
        self._when: date | None = None
        self._place = Place("", None, "", None)
        self._table_matches: dict[str, str] = {}

    def side(self, line: int, cells: dict[int, str]) -> Side:
        """The side in the player column."""
        return self._side(
            line, self.columns.heading(Role.PLAYER), self.columns.cell(cells, Role.PLAYER)
        )

    def side_in(self, line: int, cells: dict[int, str], columns: list[int]) -> Side:
        """The side whose partners have a column each."""
        title = self.columns.title
        return self.roster.together(self._side(line, title(c), cells.get(c, "")) for c in columns)

    def _side(self, line: int, column: str, text: str) -> Side:
        if not text or (not text.isalpha() and is_fault(text)):
            self.report.error(line, column, unless_uncalculated(text, NAME_MISSING))
            return (f"#{line}",)
        return self.roster.side(text, line, column, self.report)

    def mark(self, line: int, column: str, side: Side, text: str) -> Mark:
        read, fault = (whole_total, not_a_total) if self.by_totals else (whole, not_a_score)
        value = read(text)
        if value is None:
            self.report.error(line, column, fault(text))
        return Mark(line, column, side, value or 0, value or 0, sound=value is not None)

    def total(
        self,
        line: int,
        column: str,
        text: str,
        side: Side | None = None,
        manche: DraftManche | None = None,
    ) -> None:
        if (value := number(text)) is not None:
            self.draft.totals.append(StatedTotal(line, column, value, side, manche))
        elif is_fault(text):
            message = phrase("The total “{cell}” cannot be checked.", cell=shown(text))
            self.report.guess(line, column, unless_uncalculated(text, message))

    def pass_over(self, line: int, cells: dict[int, str]) -> None:
        """A row without scores may still give the date or the match of the rows below it."""
        text = self.columns.cell(cells, Role.DATE)
        if text and not self._calendar.is_date(text) and not text[0].isdigit():
            message = phrase(
                "“{cell}” is no date and has no scores beside it, so it is left out.",
                cell=shown(text),
            )
            self.report.guess(line, self.columns.heading(Role.DATE), message)
        else:
            self._follow(line, cells)

    def place(self, line: int, cells: dict[int, str]) -> Place:
        self._follow(line, cells)
        match = self._table_matches.get(self._table, self._match)
        if Role.MATCH in self.columns.roles and not match:
            message = phrase("The match is missing, and there is none above it to repeat.")
            self.report.error(line, self.columns.heading(Role.MATCH), message)
            match = self._match = "?"
        place = Place(self._table, self._when, match, self._number(line, cells))
        if place != self._place or place.when is not self._place.when:
            self._place = place
        return self._place

    def _follow(self, line: int, cells: dict[int, str]) -> None:
        columns = self.columns
        if text := columns.cell(cells, Role.TABLE):
            self._table = label(text)
        if text := columns.cell(cells, Role.DATE):
            when = self._calendar.read(text, line, columns.heading(Role.DATE), self.report)
            self._when = when or self._when
        if text := columns.cell(cells, Role.MATCH):
            if not text.isdecimal() and (
                is_fault(text) or (is_sit_out(text) and text.lower() != "x")
            ):
                message = phrase("“{cell}” does not say which match this is.", cell=shown(text))
                self.report.error(
                    line, columns.heading(Role.MATCH), unless_uncalculated(text, message)
                )
            self._match = self._table_matches[self._table] = label(text)

    def _number(self, line: int, cells: dict[int, str]) -> int | None:
        text = self.columns.cell(cells, Role.MANCHE)
        if is_sit_out(text):
            return None
        if (value := whole(text)) is not None:
            return value
        if not is_fault(text) and (digits := _NUMBERED.fullmatch(text)):
            return int(digits[1])
        message = phrase("“{cell}” is not the number of a manche.", cell=shown(text))
        self.report.error(
            line, self.columns.heading(Role.MANCHE), unless_uncalculated(text, message)
        )
        return None
