"""Finds the header, and the rows that stand under it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from games.transfer.sheets.cells import is_dashes, is_fault, is_sit_out, number
from games.transfer.sheets.dates import read_date
from games.transfer.sheets.grids import Row
from games.transfer.sheets.headings import is_total_label, role_of
from games.transfer.sheets.results import Role
from scoring.names import fold

_PLACES = frozenset((Role.DATE, Role.MATCH, Role.TABLE, Role.MANCHE))
_MOST_TITLES = 20


@dataclass
class Block:
    """A header and its rows. `gaps` holds the lines of the rows that follow an empty one."""

    line: int
    headings: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    gaps: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.headings = dict(sorted(self.headings.items()))

    @cached_property
    def filled(self) -> set[int]:
        """The columns that have a heading or any cell."""
        return set(self.headings).union(*{row.columns for row in self.rows})

    @cached_property
    def by_heading(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for column, text in self.headings.items():
            columns.setdefault(fold(text), []).append(column)
        return columns


def find_blocks(rows: Sequence[Row]) -> list[Block]:
    """One block, unless a header with other names comes further down."""
    texts = set(chain.from_iterable(row.texts for row in rows))
    figures = {text for text in texts if text[0].isdigit()}
    worded = set(filter(role_of, texts - figures))
    dashes = set(filter(is_dashes, texts - figures))
    rows = [row for row in rows if not dashes.issuperset(row.texts)]
    start = _header_index(rows)
    if start is None:
        start = _numbered_header(rows)
    if start is None:
        return []
    blocks = [Block(rows[start].line, rows[start].cells())]
    folded, roles = _folded(blocks[0].headings), _roles(rows[start])
    gap = False
    for index in range(start + 1, len(rows)):
        row, block = rows[index], blocks[-1]
        gap = gap or row.line > rows[index - 1].line + 1
        if figures.isdisjoint(row.texts) or not worded.isdisjoint(row.texts):
            if not block.rows and _is_units(row):
                continue
            if _folded(row.cells()) == folded:
                _drop_title(block)
                continue
            if _is_new_header(row, folded, roles, gap):
                _drop_title(block)
                kept = {c: text for c, text in block.headings.items() if role_of(text) in _PLACES}
                blocks.append(Block(row.line, row.cells() if _roles(row) else kept | row.cells()))
                folded, gap = _folded(blocks[-1].headings), False
                roles = _roles(row) or roles
                continue
        block.rows.append(row)
        if gap:
            block.gaps.add(row.line)
        gap = False
    return blocks


def _folded(cells: dict[int, str]) -> dict[int, str]:
    return {column: fold(text) for column, text in cells.items()}


def _roles(row: Row) -> set[Role]:
    return {role for text in row.texts if (role := role_of(text))}


def _count_scores(row: Row) -> int:
    return sum(abs(value) < 1000 for value in map(number, row.texts) if value is not None)


def _is_name(text: str) -> bool:
    return not (
        number(text) is not None or is_sit_out(text) or is_fault(text) or any(read_date(text))
    )


def _is_units(row: Row) -> bool:
    """A second header row, with `pts` under each name."""
    return all(role_of(text) is Role.POINTS for text in row.texts)


def _is_header(row: Row) -> bool:
    roles = _roles(row)
    if Role.PLAYER in roles:
        return len(row.texts) > 1
    names = [text for text in row.texts if _is_name(text)]
    others = [text for text in row.texts if not _is_name(text) and not is_sit_out(text)]
    if len(names) < 2 or _is_units(row):
        return False
    return len(names) > len(others) if roles & _PLACES else not others


def _header_index(rows: Sequence[Row]) -> int | None:
    """The last row of names above the first scores."""
    header = above_a_number = None
    roles: set[Role] = set()
    numbers = 0
    for index, row in enumerate(rows):
        if _is_header(row):
            # In a long sheet, someone who sat out leaves a row that holds only words.
            if {Role.PLAYER, Role.POINTS} <= roles and not _roles(row):
                continue
            # Scores that are mistyped, as `1O` is, are no better header than the one above.
            if header is not None and not _roles(row) and any(t[0].isdigit() for t in row.texts):
                continue
            header, roles = index, _roles(row)
        elif header is not None and (scores := _count_scores(row)):
            numbers += 1
            if scores > 1 or Role.PLAYER in roles or numbers > _MOST_TITLES:
                return header
            above_a_number = header
    return header if above_a_number is None else above_a_number


def _numbered_header(rows: Sequence[Row]) -> int | None:
    """Above a row per player, the header may only number the manches."""
    for index, row in enumerate(rows[:_MOST_TITLES]):
        numbers = [value for value in map(number, row.texts) if value is not None]
        if len(numbers) > 1:
            named = all(any(map(_is_name, below.texts)) for below in rows[index + 1 : index + 3])
            return index if named and numbers == list(range(1, len(numbers) + 1)) else None
    return None


def _is_new_header(row: Row, folded: dict[int, str], roles: set[Role], gap: bool) -> bool:
    if not _is_header(row) or is_total_label(row.texts[0]):
        return False
    if _roles(row) & (_PLACES | {Role.PLAYER}):
        return bool(_roles(row) & roles) or not _count_scores(row)
    if any(text[0].isdigit() for text in row.texts):
        return False
    if Role.PLAYER in roles or any(role_of(folded.get(c, "")) in _PLACES for c in row.columns):
        return False
    return gap or any(fold(text) in folded.values() for text in row.texts)


def _drop_title(block: Block) -> None:
    if block.rows and len(block.rows[-1].texts) == 1:
        text = block.rows[-1].texts[0]
        if _is_name(text) and len(text) > 3:
            block.rows.pop()
