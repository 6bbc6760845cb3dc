"""Decides what each column holds, and so the layout."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from games.transfer.sheets.blocks import Block
from games.transfer.sheets.cells import UNCALCULATED, is_fault, is_sit_out, number
from games.transfer.sheets.dates import read_date
from games.transfer.sheets.grids import Row, column_letters
from games.transfer.sheets.headings import is_total_label, mentions, role_of
from games.transfer.sheets.report import Report
from games.transfer.sheets.results import Role
from games.transfer.sheets.total_rows import find_total_rows
from scoring.names import fold
from scoring.phrases import Phrase, phrase

_COUNTED_ROWS = 5
_ALSO_NAMES = ("n", "no")
_Cells = Counter[str]


class Layout(Enum):
    WIDE = auto()
    LONG = auto()
    TURNED = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    role: Role
    why: Phrase
    doubtful: bool = False
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Columns:
    """`scores` holds the sides of a wide sheet, or the manches of a turned one."""

    block: Block
    layout: Layout
    roles: dict[Role, int]
    scores: dict[int, str]
    total_rows: set[int]
    left_out: dict[str, Phrase]
    verdicts: dict[int, Verdict]

    def heading(self, role: Role) -> str:
        return self.block.headings.get(self.roles[role], "") if role in self.roles else ""

    def cell(self, cells: dict[int, str], role: Role) -> str:
        return cells.get(self.roles.get(role, -1), "")

    def warn_of_left_out(self, report: Report) -> None:
        for heading, reason in self.left_out.items():
            report.guess(self.block.line, heading, reason)


def read_columns(block: Block, chosen: dict[int, Role], *, by_totals: bool) -> Columns:
    skipped = {column for column, role in chosen.items() if role is Role.LEFT_OUT}
    headings = {c: text for c, text in block.headings.items() if c not in chosen}
    total_rows = find_total_rows(block, skipped)
    rows = [row for row in block.rows if row.line not in total_rows]
    cells: dict[int, _Cells] = defaultdict(Counter)
    for row in rows:
        for column, text in zip(row.columns, row.texts, strict=True):
            if column not in skipped and not is_sit_out(text):
                cells[column][text] += 1
    roles = _roles(headings, cells)
    if Role.MATCH not in roles:
        roles |= _unknown_matches(headings, rows)
    roles |= {r: c for c, r in chosen.items() if r not in (Role.SCORES, Role.LEFT_OUT)}
    if by_totals and _has_only_totals(headings, roles):
        roles[Role.POINTS] = roles.pop(Role.TOTAL)
    layout = Layout.WIDE
    if Role.PLAYER in roles:
        layout = Layout.LONG if Role.POINTS in roles else Layout.TURNED
    else:
        roles.pop(Role.POINTS, None)
    counters = _counters(rows) if layout is Layout.WIDE else set()
    numbered = {column for column, text in headings.items() if _has_digit(text)}
    names = {fold(text) for text in headings.values()}
    scores, left_out = {}, {}
    for column in sorted(c for c in cells if cells[c] and c not in roles.values()):
        heading = headings.get(column, "")
        role = role_of(heading)
        if heading.lower() in _ALSO_NAMES and not _counts_up(rows, column):
            role = None
        if chosen.get(column) is Role.SCORES:
            scores[column] = block.headings.get(column) or column_letters(column)
        elif not heading:
            left_out[column_letters(column)] = phrase("It has no heading, so it is left out.")
        elif not _holds_scores(cells[column]):
            left_out[heading] = phrase("It holds text rather than scores, so it is left out.")
        elif column in counters or role is Role.LEFT_OUT:
            left_out[heading] = phrase("It only counts the rows, so it is left out.")
        elif (
            layout is Layout.LONG
            or role
            or _totals_another(heading, names)
            or (layout is Layout.TURNED and len(numbered) > 1 and column not in numbered)
        ):
            left_out[heading] = phrase("This layout has no use for it, so it is left out.")
        else:
            scores[column] = heading
    verdicts = dict.fromkeys(block.filled, Verdict(Role.LEFT_OUT, phrase("holds no scores")))
    verdicts |= dict.fromkeys(scores, Verdict(Role.SCORES, phrase("holds scores")))
    verdicts |= {c: Verdict(role, phrase("its heading says so")) for role, c in roles.items()}
    verdicts |= {c: Verdict(role, phrase("as chosen"), chosen=True) for c, role in chosen.items()}
    return Columns(block, layout, roles, scores, total_rows, left_out, verdicts)


def _roles(headings: dict[int, str], cells: dict[int, _Cells]) -> dict[Role, int]:
    """Where two headings claim one role, it goes to the column whose cells suit it."""
    claims: dict[Role, list[int]] = defaultdict(list)
    for column, heading in headings.items():
        role = role_of(heading)
        if role and role is not Role.LEFT_OUT and (cells[column] or role is Role.PLAYER):
            claims[role].append(column)
    if Role.PLAYER in claims and Role.POINTS not in claims:
        within = [
            column
            for column, text in headings.items()
            if mentions(text, Role.POINTS) and not _has_digit(text)
        ]
        plain = [column for column in within if not is_total_label(headings[column])]
        if plain or (within and sum(map(_has_digit, headings.values())) < 2):
            claims[Role.POINTS] = plain or within
    taken = {column for columns in claims.values() for column in columns}
    if totals := [c for c, text in headings.items() if c not in taken and is_total_label(text)]:
        claims[Role.TOTAL] += totals
    roles = {
        role: columns[0] if len(columns) == 1 else max(columns, key=lambda c: _suit(role, cells[c]))
        for role, columns in claims.items()
    }
    # A column headed "deal" may name the dealer instead.
    if Role.MANCHE in roles and _suit(Role.MANCHE, cells[roles[Role.MANCHE]]) == 0:
        del roles[Role.MANCHE]
    return roles


def _has_only_totals(headings: dict[int, str], roles: dict[Role, int]) -> bool:
    """A player and a total in each row, and no points or numbered columns that it adds up."""
    return (
        roles.keys() >= {Role.PLAYER, Role.TOTAL}
        and Role.POINTS not in roles
        and sum(map(_has_digit, headings.values())) < 2
    )


def _unknown_matches(headings: dict[int, str], rows: list[Row]) -> dict[Role, int]:
    """A match column with nothing but `n/a` in it is at fault, not empty."""
    for column, text in headings.items():
        if role_of(text) is Role.MATCH and any(len(r.cells().get(column, "")) > 1 for r in rows):
            return {Role.MATCH: column}
    return {}


def _suit(role: Role, cells: _Cells) -> int:
    if role is Role.DATE:
        return sum(count for text, count in cells.items() if any(read_date(text)))
    if role is Role.PLAYER:
        return sum(count for text, count in cells.items() if not _has_digit(text))
    return sum(count for text, count in cells.items() if _has_digit(text) or is_fault(text))


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _holds_scores(cells: _Cells) -> bool:
    """A tie goes to scores: an error is better than a player who is left out."""
    numbers = sum(
        n for text, n in cells.items() if number(text) is not None or text == UNCALCULATED
    )
    faults = sum(n for text, n in cells.items() if is_fault(text) and text != UNCALCULATED)
    return 2 * numbers >= cells.total() - faults


def _totals_another(heading: str, names: Container[str]) -> bool:
    """As `Total Anne` does beside `Anne`."""
    words = fold(heading).split()
    rest = [word for word in words if role_of(word) is not Role.TOTAL]
    return is_total_label(heading) or (len(rest) < len(words) and " ".join(rest) in names)


def _counts_up(rows: list[Row], column: int) -> bool:
    """Whether each number is the same as the last, the next one, or a fresh start."""
    values = [n for row in rows if (n := number(row.cells().get(column, ""))) is not None]
    if len(set(values)) == 1:
        return values[0] == 1
    return all(after in (1, before, before + 1) for before, after in pairwise(values))


def _counters(rows: list[Row]) -> set[int]:
    """The columns that go up by one in every row, or by as much as the row's number does."""
    rows = [row for row in rows if len(row.texts) > 1]
    if len(rows) < _COUNTED_ROWS:
        return set()
    counters = set(rows[0].columns)
    for above, row in pairwise(rows):
        if not counters:
            break
        before, after = above.cells(), row.cells()
        counters = {
            column
            for column in counters
            if (old := number(before.get(column, ""))) is not None
            and number(after.get(column, "")) in (old + 1, old + row.line - above.line)
        }
    return counters
