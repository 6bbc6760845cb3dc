"""Streams the cells out of a workbook's XML.

openpyxl's own rows are padded to the last styled cell, which may be in column 16,384, and they
do not tell an empty cell from a formula that was never calculated.
"""

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from datetime import datetime
from typing import IO
from xml.parsers import expat

from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel, from_ISO8601

from games.transfer.sheets.cells import UNCALCULATED
from games.transfer.sheets.grids import Row, RowMaker
from games.transfer.sheets.room import Room, Size

_ESCAPE = re.compile(r"_x(00(?!00)[0-9A-Fa-f]{2})_")


class _Stream:
    """Gathers the text of `v` and `t` elements, apart from those that spell out pronunciation."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._listening = self._phonetic = False

    def parse(self, source: IO[bytes], room: Room) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        while chunk := source.read(1 << 20):
            room.take(Size.TAGS, chunk.count(b"<") + chunk.count(b"/>"))
            parser.Parse(chunk)
        parser.Parse(b"", True)

    def opened(self, tag: str, attributes: dict[str, str]) -> None:
        """An element has begun."""

    def closed(self, tag: str) -> None:
        """An element has ended."""

    def take_text(self) -> str:
        text = "".join(self._parts)
        self._parts.clear()
        return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text

    def _refuse_doctype(self, *_: object) -> None:
        raise ValueError("a workbook declares no entities")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag in ("v", "t"):
            self._listening = not self._phonetic
        elif tag == "rPh":
            self._phonetic = True
        else:
            self.opened(tag, attributes)

    def _end(self, name: str) -> None:
        tag = name.rpartition(":")[2]
        if tag in ("v", "t"):
            self._listening = False
        elif tag == "rPh":
            self._phonetic = False
        else:
            self.closed(tag)

    def _characters(self, text: str) -> None:
        if self._listening:
            self._parts.append(text)


class SharedStrings(_Stream):
    def __init__(self) -> None:
        super().__init__()
        self.strings: list[str] = []

    def closed(self, tag: str) -> None:
        if tag == "si":
            self.strings.append(self.take_text())


class Worksheet(_Stream):
    def __init__(
        self, maker: RowMaker, strings: Sequence[str], date_styles: Container[int], epoch: datetime
    ) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._maker, self._strings = maker, strings
        self._date_styles, self._epoch = date_styles, epoch
        self._line = self._column = 0
        self._cells: dict[int, str] = {}
        self._cell: dict[str, str] = {}
        self._has_formula = False

    def opened(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = column_index_from_string(letters) if letters else self._column + 1
            self._cell, self._has_formula = attributes, False
        elif tag == "f":
            self._has_formula = True
        elif tag == "row":
            self._line, self._column = max(1, int(attributes.get("r", self._line + 1))), 0

    def closed(self, tag: str) -> None:
        if tag == "c":
            if text := self._value(self.take_text(), self._cell.get("t", "n")):
                self._cells[self._column - 1] = text
        elif tag == "row" and self._cells:
            if row := self._maker.row(max(1, self._line), self._cells.items()):
                self.rows.append(row)
            self._cells = {}

    def _value(self, text: str, kind: str) -> str:
        if not text:
            return UNCALCULATED if self._has_formula and kind != "str" else ""
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return "FALSE" if text == "0" else "TRUE"
        if kind == "d":
            # Strict Open XML writes a date out, where the usual kind counts days.
            with suppress(ValueError):
                return str(from_ISO8601(text))
        if kind != "n":
            return text
        if int(self._cell.get("s", 0)) in self._date_styles:
            with suppress(OverflowError, ValueError):
                return str(from_excel(float(text), self._epoch))
        # A formula may store 7 as 6.999999999999999.
        return text if text.isdecimal() else f"{float(text):.13g}"
