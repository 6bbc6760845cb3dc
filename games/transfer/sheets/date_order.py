"""Settles one order of day and month for a whole file."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from games.transfer.sheets.cells import unless_uncalculated
from games.transfer.sheets.dates import Readings, read_date
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import Dates
from scoring.phrases import phrase


class DateCell(NamedTuple):
    text: str
    line: int
    column: str
    epoch: datetime
    report: Report


class Calendar:
    """Reads date cells in the order that the user chose, or else that fits most of them."""

    def __init__(self, cells: Iterable[DateCell], order: Dates) -> None:
        self._readings: dict[str, Readings] = {}
        doubt: DateCell | None = None
        for cell in cells:
            if cell.text not in self._readings:
                both = self._readings[cell.text] = read_date(cell.text, cell.epoch)
                if doubt is None and all(both) and both.day_first != both.month_first:
                    doubt = cell
        self.order = order
        differing = [both for both in self._readings.values() if len(set(both)) > 1]
        if order == "auto" and differing:
            lead = sum(bool(both.day_first) - bool(both.month_first) for both in differing)
            self.order = "month-first" if lead < 0 else "day-first"
            if doubt and all(map(all, differing)):
                message = phrase(
                    "Dates such as “{cell}” are read with the day first. If the month comes "
                    "first, choose that dates are written month first.",
                    option=("dates", "month-first"),
                    cell=shown(doubt.text),
                )
                doubt.report.guess(doubt.line, doubt.column, message)

    def is_date(self, text: str) -> bool:
        return any(self._readings.get(text, ()))

    def read(self, text: str, line: int, column: str, report: Report) -> date | None:
        both = self._readings.get(text) or read_date(text)
        if when := both.month_first if self.order == "month-first" else both.day_first:
            return when
        if not any(both):
            message = phrase(
                "“{cell}” is not a date that exists. Write it like 2026-03-13.", cell=shown(text)
            )
        elif self.order == "month-first":
            message = phrase(
                "“{cell}” has the day first, but this sheet is read with the month first.",
                cell=shown(text),
            )
        else:
            message = phrase(
                "“{cell}” has the month first, but this sheet is read with the day first.",
                cell=shown(text),
            )
        report.error(line, column, unless_uncalculated(text, message))
        return None
