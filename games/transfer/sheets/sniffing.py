"""Tells a sheet from a record."""

import re

from games.transfer.sheets.blocks import find_blocks
from games.transfer.sheets.cells import number
from games.transfer.sheets.delimited import read_delimited
from games.transfer.sheets.exported import exported_header
from games.transfer.sheets.files import OLD_OFFICE, ZIP, other_format
from games.transfer.sheets.report import UnreadableError
from games.transfer.sheets.room import Room
from games.transfer.sheets.texts import Kind, kind_of
from scoring.names import unturned
from scoring.notation.decoding import decode

_SAMPLE = 50_000
_PLAYERS = re.compile(r"\s*(?:players?|joueurs?|spelers?)\s*:(?!\s*[,;]|\t)", re.IGNORECASE)
_RECORD_LINE = re.compile(r"\s*(?:#\s|[^\W\d][^,;\t]*:(?!\s*[,;]|\t))")


def has_players_line(text: str) -> bool:
    sample = unturned(text[:_SAMPLE]).lstrip("\ufeff").replace("\0", "").replace('"', "")
    return any(map(_PLAYERS.match, sample.splitlines()))


def looks_like_sheet(data: bytes | str) -> bool:
    """True for text with cells of numbers, and for any format that `open_grids` can name."""
    if isinstance(data, bytes):
        if data.startswith((*ZIP, OLD_OFFICE)):
            return True
        data = decode(data)
    lines = (
        unturned(data[:_SAMPLE]).lstrip("\ufeff").replace("\0", "").replace('"', "").splitlines()
    )
    names_players = has_players_line(data)
    if other_format(data) or not (names_players or kind_of("\n".join(lines)) is Kind.DELIMITED):
        return True
    try:
        grid = read_delimited(
            "\n".join(line for line in lines if not _RECORD_LINE.match(line)), Room()
        )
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
