"""Keeps users' text as text in a spreadsheet, in a way that can be undone."""

import re
from typing import Any

from openpyxl.cell import WriteOnlyCell

from scoring.names import fold, side_name

_FRAGILE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]"
    r"|\A[\s\u200b\u200e\u200f\u2060]|[\s\u200b\u200e\u200f\u2060]\Z"
    r"|\\(?=u[0-9a-f]{4})|_(?=x[0-9A-Fa-f]{4}_)"
    # An Excel that expects semicolons would start a cell here.
    r"|(?<=[;\n\t])="
)
_ESCAPED = re.compile(r"\\u([0-9a-f]{4})")
_CONVERTED = re.compile(
    r"true|false|vrai|faux|waar|onwaar"
    r"|(?:jan|fe[bv]|ma[aiyr]|mrt|mei|a[pv]r|ju[nli]|aug|aou|sep|o[ck]t|nov|dec)[a-z]*\W*\d[\d\W]*"
)
_QUOTED = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*|([^+]*))(?:\+|\Z)')


def _is_at_risk(text: str) -> bool:
    """Whether a spreadsheet might take it for a formula, a number, a date or a truth value."""
    bare = text.lstrip("'")
    if not bare or bare[0] in '"\\':
        return False
    return not bare[0].isalpha() or _CONVERTED.fullmatch(fold(bare)) is not None


def protect(text: str, *, typed: bool) -> str:
    """A `typed` cell is marked as text by its workbook, and needs no apostrophe for that."""
    text = _FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return "'" + text if _is_at_risk(text) and (not typed or text[0] == "'") else text


def text_cell(sheet: Any, text: str) -> object:
    """What to append to a write-only worksheet, so that the text stays text when it is edited."""
    text = protect(text, typed=True)
    if not text or text[0].isalnum():
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    cell.quotePrefix = True
    return cell


def restore(cell: str) -> str:
    if cell.startswith("'") and _is_at_risk(cell):
        cell = cell[1:]
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), cell)


def join_partners(names: tuple[str, ...]) -> str:
    if len(names) == 1:
        return names[0]
    return side_name(
        '"' + name.replace('"', '""') + '"' if "+" in name or '"' in name else name
        for name in names
    )


def split_partners(text: str, seats: int) -> list[str]:
    if seats == 1:
        return [text]
    return [
        (found[1] or "").replace('""', '"') or (found[2] or "").strip()
        for found in _QUOTED.finditer(text)
        if found[0]
    ]
