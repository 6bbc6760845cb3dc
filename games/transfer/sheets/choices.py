"""Finds the columns that the user's choices name."""

import re

from openpyxl.utils import column_index_from_string

from games.transfer.sheets.blocks import Block
from games.transfer.sheets.grids import column_letters
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import ColumnChoice, Role, SheetOptions
from scoring.names import fold
from scoring.phrases import AnyOf, phrase

_LETTERS = re.compile(r"([a-z]{1,3})(:\1)?")


class Choices:
    """Hands out the choices block by block, and then reports those that fitted none."""

    def __init__(self, options: SheetOptions) -> None:
        self.ignored = {fold(name) for name in options.ignore}
        self._choices = options.columns
        self._used: set[ColumnChoice] = set()

    def within(self, block: Block, report: Report) -> dict[int, Role]:
        roles = {}
        for choice in sorted(self._choices, key=lambda choice: not choice.remembered):
            if not _holds_in(choice, report.worksheet, block.line):
                continue
            columns = _named(choice.column, block)
            if columns:
                self._used.add(choice)
            if len(columns) == 1:
                roles[columns[0]] = choice.role
            elif columns and not choice.remembered:
                message = phrase(
                    "“{name}” could mean more than one column. Write {letters}.",
                    name=shown(choice.column),
                    letters=AnyOf(tuple(map(_by_letter, columns[:10]))),
                )
                report.error(block.line, "", message)
        ignored = [c for c, text in block.headings.items() if fold(text) in self.ignored]
        kept = {choice.role for choice in self._choices if not choice.remembered}
        return roles | {c: Role.LEFT_OUT for c in ignored if roles.get(c) not in kept}

    def report_unused(self, headings: tuple[str, ...], report: Report) -> None:
        for choice in self._choices:
            if choice in self._used or choice.remembered:
                continue
            if not headings:
                message = phrase(
                    "This sheet has no columns whose role can be chosen, so “{name}” is not found.",
                    name=shown(choice.column),
                )
            elif choice.worksheet:
                message = phrase(
                    "There is no column “{name}” in a worksheet “{worksheet}”.",
                    name=shown(choice.column),
                    worksheet=shown(choice.worksheet),
                )
            else:
                message = phrase(
                    "There is no column “{name}”. Give its letter, or one of the headings {names}.",
                    name=shown(choice.column),
                    names=tuple(map(shown, headings[:50])),
                )
            report.error(1, "", message)


def column_name(column: int, block: Block) -> str:
    """What a choice can call this column and no other."""
    heading = block.headings.get(column, "")
    return heading if heading and _named(heading, block) == [column] else _by_letter(column)


def _holds_in(choice: ColumnChoice, worksheet: str, line: int) -> bool:
    return fold(choice.worksheet) in ("", fold(worksheet)) and choice.line in (None, line)


def _by_letter(column: int) -> str:
    return f"{column_letters(column)}:{column_letters(column)}"


def _named(name: str, block: Block) -> list[int]:
    name = fold(name)
    headed = block.by_heading.get(name, [])
    letters = _LETTERS.fullmatch(name)
    if not letters or (column := column_index_from_string(letters[1]) - 1) not in block.filled:
        return headed
    return [column] if letters[2] else sorted({column, *headed})
