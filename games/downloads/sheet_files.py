"""A small table as a CSV or XLSX file."""

import csv
from collections.abc import Sequence
from fractions import Fraction
from io import BytesIO, StringIO
from typing import Any, NamedTuple

from django.utils.text import slugify
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from games.display.figures import rounded
from games.downloads.escaping import protect, text_cell

SHEET_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
NARROWEST, WIDEST = 8, 40


class Dropped(NamedTuple):
    """A figure that a workbook strikes out."""

    value: Fraction


Cell = str | int | Fraction | Dropped | None


class Sheet(NamedTuple):
    """Its first row has the headings, and its first two columns a rank and a name."""

    name: str
    rows: Sequence[Sequence[Cell]]

    def file_name(self, kind: str) -> str:
        """Plain letters and digits alone, so it is safe in a header and on any disk."""
        return f"{slugify(self.name.replace('–', '-').replace('/', '-')) or 'wippen'}.{kind}"

    def content(self, kind: str) -> bytes:
        return _csv(self.rows) if kind == "csv" else _xlsx(self.rows)


def _csv(rows: Sequence[Sequence[Cell]]) -> bytes:
    """The byte order mark is what tells Excel that this is UTF-8."""
    text = StringIO()
    csv.writer(text).writerows(
        [protect(cell, typed=False) if isinstance(cell, str) else _number(cell) for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _xlsx(rows: Sequence[Sequence[Cell]]) -> bytes:
    workbook = Workbook(write_only=True)
    worksheet = workbook.create_sheet("Wippen")
    worksheet.freeze_panes = "C2"
    for number, column in enumerate(zip(*rows, strict=True), 1):
        longest = max(len(cell) for cell in column if isinstance(cell, str))
        width = min(max(NARROWEST, longest + 2), WIDEST)
        worksheet.column_dimensions[get_column_letter(number)].width = width
    struck = Font(strike=True)
    for row in rows:
        worksheet.append([_typed(worksheet, cell, struck) for cell in row])
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def _typed(worksheet: Any, cell: Cell, struck: Font) -> object:
    if isinstance(cell, str):
        return text_cell(worksheet, cell)
    if not isinstance(cell, Dropped):
        return _number(cell)
    dropped = WriteOnlyCell(worksheet, _number(cell))
    dropped.font = struck
    return dropped


def _number(cell: int | Fraction | Dropped | None) -> int | float | None:
    """As the page shows it."""
    value = cell.value if isinstance(cell, Dropped) else cell
    if not isinstance(value, Fraction):
        return value
    near = rounded(value)
    return int(near) if near == int(near) else float(near)
