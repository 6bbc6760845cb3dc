"""Score sheets: reading a club's CSV, TSV or XLSX, and writing the site's own. No Django."""

from games.transfer.sheets.reading import read_sheet
from games.transfer.sheets.results import ReadSheet, SheetMatch, SheetOptions
from games.transfer.sheets.sniffing import looks_like_sheet
from games.transfer.sheets.writing import write_csv, write_xlsx

__all__ = [
    "ReadSheet",
    "SheetMatch",
    "SheetOptions",
    "looks_like_sheet",
    "read_sheet",
    "write_csv",
    "write_xlsx",
]
