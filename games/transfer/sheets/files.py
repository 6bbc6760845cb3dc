"""Tells what kind of file some bytes are, and opens it."""

import re

from games.transfer.sheets.grids import Grid
from games.transfer.sheets.report import UnreadableError
from games.transfer.sheets.room import Room
from games.transfer.sheets.texts import read_text
from games.transfer.sheets.workbooks import PROTECTED, read_workbook
from scoring import limits
from scoring.notation.decoding import decode
from scoring.phrases import Phrase, phrase
from scoring.problems import Code

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BINARY = re.compile(r"\A%PDF-|[\x01-\x08\x0e-\x19].{0,20}[\x01-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)
_JSON = re.compile(
    r"""[\[\s]*+\{\s*(?:"[^"\n]*"\s*:|\})|\s*\[\s*(?:\[\s*["\d]|"[^"\n]*"\s*[,\]]|\]\s*$)"""
)


def open_grids(data: bytes | str, room: Room) -> list[Grid]:
    if len(data) > limits.FILE_BYTES:
        message = phrase("A sheet may be at most {limit} MB.", limit=limits.FILE_BYTES // 10**6)
        raise UnreadableError(message, code=Code.TOO_LARGE)
    if isinstance(data, bytes):
        if data.startswith(ZIP):
            return read_workbook(data, room)
        if data.startswith(OLD_OFFICE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise UnreadableError(PROTECTED)
            raise UnreadableError(
                phrase("This is an old Office file, such as .xls. Save it as .xlsx or CSV.")
            )
        data = decode(data)
    if (
        0 < data.count("\0") <= data.count("\n")
        and "\ufffd" not in data
        and not _BINARY.search(data)
    ):
        line = data.count("\n", 0, data.index("\0")) + 1
        raise UnreadableError(phrase("This row holds a NUL character. Remove it."), line)
    if "\0" in data or _BINARY.search(data):
        raise UnreadableError(
            phrase("This file is neither text nor a workbook. Save the sheet as .xlsx or CSV.")
        )
    if cause := other_format(data):
        raise UnreadableError(cause)
    return [read_text(data, room)]


def other_format(text: str) -> Phrase | None:
    """What to say of a text that is plainly neither a sheet nor a record."""
    if _MARKUP.match(text):
        return phrase("This is a web page or an XML file. Save the sheet as .xlsx or CSV.")
    if _JSON.match(text):
        return phrase(
            "This is a JSON file, which Wippen does not read. Export the scores as .xlsx or CSV."
        )
    if text.startswith("{\\rtf"):
        return phrase("This is a rich text file (.rtf). Save it as plain text or CSV.")
    return None
