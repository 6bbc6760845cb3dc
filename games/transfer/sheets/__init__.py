"""Score sheets: reading a club's CSV, TSV or XLSX, and writing the site's own. No Django."""

from games.transfer.sheets.reading import read_sheet
from games.transfer.sheets.results import (
    ColumnChoice,
    ReadColumn,
    ReadSheet,
    Role,
    SheetMatch,
    SheetOptions,
    Top,
)
from games.transfer.sheets.sniffing import looks_like_sheet
from games.transfer.sheets.suggestions import suggested_option
from games.transfer.sheets.writing import write_csv, write_xlsx

__all__ = [
    "ColumnChoice",
    "ReadColumn",
    "ReadSheet",
    "Role",
    "SheetMatch",
    "SheetOptions",
    "Top",
    "looks_like_sheet",
    "read_sheet",
    "suggested_option",
    "write_csv",
    "write_xlsx",
]
