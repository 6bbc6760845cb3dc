"""Sums among rows that hold a name each."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import islice

from games.transfer.sheets.cells import whole
from games.transfer.sheets.grids import Row
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.verdicts import Verdicts, columns_with
from games.transfer.sheets.sums.labels import RowSum, label_columns, label_in
from scoring import limits
from scoring.points import FEWEST_LIKELY


def _scored(rows: list[Row], verdicts: Verdicts) -> Iterator[tuple[Row, str, int]]:
    player, points = (columns_with(verdicts, role)[0] for role in (Role.PLAYER, Role.POINTS))
    for row in rows:
        cells = row.cells()
        if (value := whole(cells.get(points, ""))) is not None:
            yield row, cells.get(player, ""), value


def sums_of_players(rows: list[Row], verdicts: Verdicts) -> Iterator[RowSum]:
    labels = label_columns(verdicts, rows)
    above: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=limits.MANCHES))
    for row, name, value in _scored(rows, verdicts):
        label = label_in(row.cells(), labels) if name else ""
        parts = _count_back(value, above[name]) if label else 0
        if label:
            yield RowSum(row.line, label, value, parts)
        if not parts:
            above[name].append(value)


def sums_of_manches(rows: list[Row], verdicts: Verdicts) -> Iterator[RowSum]:
    above: deque[int] = deque(maxlen=6)
    for row, name, value in _scored(rows, verdicts):
        parts = len(above) if value >= FEWEST_LIKELY and _count_back(value, above) else 0
        yield RowSum(row.line, name or "–", value, parts)
        above.append(value)


def _count_back(value: int, above: deque[int]) -> int:
    for count, earlier in enumerate(reversed(above), 1):
        value -= earlier
        if value <= 0:
            return count if value == 0 else 0
    return 0


def sum_of_table(rows: list[Row], verdicts: Verdicts) -> Iterator[RowSum]:
    """Under a row per player, the last row may add up each manche."""
    manches, player = columns_with(verdicts, Role.SCORES), columns_with(verdicts, Role.PLAYER)[0]
    table = [[whole(row.cells().get(c, "")) or 0 for c in manches] for row in islice(rows, 8)]
    if manches and 2 < len(rows) == len(table):
        *players, last = table
        if min(last) >= FEWEST_LIKELY and last == list(map(sum, zip(*players, strict=True))):
            yield RowSum(rows[-1].line, rows[-1].cells().get(player, "–"), sum(last), len(players))
