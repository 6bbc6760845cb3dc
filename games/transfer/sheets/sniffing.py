"""Tells a sheet from a record."""

import re

from games.transfer.sheets.blocks import find_blocks
from games.transfer.sheets.cells import number
from games.transfer.sheets.delimited import read_delimited
from games.transfer.sheets.exported import exported_header
from games.transfer.sheets.files import OLD_OFFICE, ZIP
from games.transfer.sheets.report import UnreadableError
from scoring.notation.decoding import decode

_SAMPLE = 50_000
_PLAYERS = re.compile(r"\s*(?:players?|joueurs?|spelers?)\s*:(?!\s*[,;]|\t)", re.IGNORECASE)
_RECORD_LINE = re.compile(r"\s*(?:#\s|[^\W\d][^,;\t]*:(?!\s*[,;]|\t))")


def looks_like_sheet(data: bytes | str) -> bool:
    """True for any workbook, even one that cannot be read, and for text with cells of numbers."""
    if isinstance(data, bytes):
        if data.startswith((*ZIP, OLD_OFFICE)):
            return True
        data = decode(data)
    lines = data[:_SAMPLE].lstrip("\ufeff").replace("\0", "").replace('"', "").splitlines()
    names_players = any(map(_PLAYERS.match, lines))
    try:
        grid = read_delimited("\n".join(line for line in lines if not _RECORD_LINE.match(line)))
    except UnreadableError:
        return False
    if exported_header(grid):
        return True
    # A sheet's title may name the players too, so then it takes a header as well.
    rows = (
        [row for block in find_blocks(grid.rows) for row in block.rows]
        if names_players
        else grid.rows
    )
    return any(
        len(row.texts) > 1 and any(number(text) is not None for text in row.texts) for row in rows
    )
