"""Where a workbook keeps its parts. Any namespace will do, since Strict has its own."""

import posixpath
from datetime import datetime
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.xml.constants import ARC_SHARED_STRINGS, ARC_STYLE
from openpyxl.xml.functions import fromstring


class Index(NamedTuple):
    """`worksheets` has the name and the part of each. `strings` is empty if there are none."""

    worksheets: list[tuple[str, str]]
    strings: str
    epoch: datetime


def read_index(archive: ZipFile, workbook: str) -> Index:
    folder, name = posixpath.split(workbook)
    parts, strings = {}, ARC_SHARED_STRINGS
    for relation in fromstring(archive.read(f"{folder}/_rels/{name}.rels")):
        part = posixpath.normpath(posixpath.join(folder, relation.get("Target", ""))).lstrip("/")
        parts[relation.get("Id")] = part
        if relation.get("Type", "").endswith("/sharedStrings"):
            strings = part
    book = fromstring(archive.read(workbook))
    worksheets = [
        (sheet.get("name", ""), parts[key])
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        if (key := _relation_of(sheet))
    ]
    if len({part for _name, part in worksheets}) < len(worksheets):
        raise ValueError("two worksheets share one part")
    is_1904 = any(one.get("date1904") in ("1", "true") for one in book.iterfind("{*}workbookPr"))
    strings = strings if strings in archive.namelist() else ""
    return Index(worksheets, strings, MAC_EPOCH if is_1904 else WINDOWS_EPOCH)


def _relation_of(sheet: Element) -> str:
    return next((value for key, value in sheet.items() if key.endswith("}id")), "")


def date_styles(archive: ZipFile) -> set[int]:
    """Read apart from the other styles, over which openpyxl refuses some programs' files."""
    if ARC_STYLE not in archive.namelist():
        return set()
    styles = fromstring(archive.read(ARC_STYLE))
    formats = dict(BUILTIN_FORMATS)
    for custom in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[int(custom.get("numFmtId", 0))] = custom.get("formatCode", "")[:255]
    dates = {key for key, code in formats.items() if is_date_format(code)}
    return {
        index
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if int(style.get("numFmtId", 0)) in dates
    }
