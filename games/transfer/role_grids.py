"""The top of a sheet as the preview draws it, with a choice of role above each column."""

from typing import NamedTuple

from games.display.speech import voice
from games.transfer.choice_words import ROLES
from games.transfer.memory import where
from games.transfer.preview_fields import column_field
from games.transfer.sheets import ReadColumn, ReadSheet, SheetOptions, Top
from scoring.names import fold


class GridColumn(NamedTuple):
    """Without a `field`, its role is chosen elsewhere on the page."""

    read: ReadColumn
    role: str
    why: str
    field: str
    choices: list[tuple[str, str]]
    value: str


class Grid(NamedTuple):
    top: Top
    columns: list[GridColumn]
    rows: list[tuple[int, list[tuple[ReadColumn, str]]]]


def grids_of(sheet: ReadSheet, options: SheetOptions) -> list[Grid]:
    """A heading's role holds under every header, so one that only repeats others is not drawn."""
    grids: list[Grid] = []
    offered = set()
    ignored = set(map(fold, options.ignore))
    for top in sheet.tops:
        columns = []
        for column in top.columns:
            field = column_field(column.name, *where(sheet, top, column.name))
            is_open = fold(field) not in offered and fold(column.heading) not in ignored
            offered.add(fold(field))
            columns.append(_column(column, field if is_open else ""))
        if not grids or any(column.field or column.read.doubtful for column in columns):
            rows = [
                (line, [(column, column.cells[row]) for column in top.columns])
                for row, line in enumerate(top.lines)
            ]
            grids.append(Grid(top, columns, rows))
    return grids


def _column(column: ReadColumn, field: str) -> GridColumn:
    role = str(ROLES[column.role])
    choices = [(one.value, str(words)) for one, words in ROLES.items()]
    value = column.role.value if column.chosen else ""
    return GridColumn(column, role, voice().say(column.why), field, choices, value)
