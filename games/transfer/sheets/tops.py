"""The top of a block as it was read, for the user to check."""

from games.transfer.sheets.cells import UNCALCULATED
from games.transfer.sheets.choices import column_name
from games.transfer.sheets.columns import Columns
from games.transfer.sheets.grids import column_letters
from games.transfer.sheets.report import shown
from games.transfer.sheets.results import ReadColumn, Top

MOST_TOPS, MOST_ROWS, MOST_COLUMNS = 20, 6, 100


def top_of(columns: Columns, worksheet: str) -> Top:
    """Where there are too many columns, the doubtful ones are kept first."""
    block, verdicts = columns.block, columns.verdicts
    rows = [row.cells() for row in block.rows[:MOST_ROWS]]
    kept = sorted(verdicts, key=lambda c: (not verdicts[c].doubtful, c))[:MOST_COLUMNS]
    read = (
        ReadColumn(
            letter=column_letters(column),
            heading=_shown(block.headings.get(column, "")),
            name=column_name(column, block),
            role=verdicts[column].role,
            why=verdicts[column].why,
            doubtful=verdicts[column].doubtful,
            chosen=verdicts[column].chosen,
            cells=tuple(_shown(cells.get(column, "")) for cells in rows),
        )
        for column in sorted(kept)
    )
    lines = tuple(row.line for row in block.rows[:MOST_ROWS])
    return Top(worksheet, block.line, lines, tuple(read), len(verdicts) - len(kept))


def _shown(text: str) -> str:
    return "=" if text == UNCALCULATED else shown(text)
