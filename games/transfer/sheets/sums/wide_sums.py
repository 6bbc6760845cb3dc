"""Sums among rows that hold a manche each."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from games.transfer.sheets.cells import whole
from games.transfer.sheets.grids import Row
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.verdicts import Verdicts, columns_with
from games.transfer.sheets.sums.labels import TWO_MANCHES, RowSum, label_columns, label_in
from scoring import limits
from scoring.points import FEWEST_LIKELY

Numbers = dict[int, int]


def likely_sums(sample: Sequence[Row]) -> set[int]:
    """Before the players' columns are known: the rows in which most numbers are such sums."""
    lines: set[int] = set()
    above: list[Numbers] = []
    for row in sample:
        stated = {c: n for c, text in row.cells().items() if (n := whole(text)) is not None}
        if sum(stated.values()) >= TWO_MANCHES and _mostly_adds_up(stated, above):
            lines.add(row.line)
        elif stated:
            above.append(stated)
    return lines


def _mostly_adds_up(stated: Numbers, above: list[Numbers]) -> bool:
    left = dict(stated)
    for count, earlier in enumerate(reversed(above), 1):
        for column in left.keys() & earlier.keys():
            left[column] -= earlier[column]
        met = [column for column, rest in left.items() if rest == 0]
        if count > 1 and len(met) > max(1, len(left) // 2):
            parts = [{c: row.get(c, 0) for c in met} for row in above[-count:]]
            if sum(stated[column] for column in met) >= TWO_MANCHES and not _rise(parts):
                return True
        if sum(rest >= 0 for rest in left.values()) <= max(1, len(left) // 2):
            break
    return False


def _rise(rows: Sequence[Numbers]) -> bool:
    """Whether these look like running totals, of which one may be the sum of two others."""
    return all(
        before.keys() == after.keys()
        and all(after[column] >= before[column] for column in after)
        and sum(after.values()) - sum(before.values()) >= FEWEST_LIKELY
        for before, after in pairwise(rows)
    )


def wide_sums(rows: list[Row], verdicts: Verdicts) -> Iterator[RowSum]:
    """The rows that have a label or are large. One with a manche's number is no sum."""
    sides, labels = set(columns_with(verdicts, Role.SCORES)), label_columns(verdicts, rows)
    manches = columns_with(verdicts, Role.MANCHE)
    places = columns_with(verdicts, Role.DATE, Role.MATCH)
    above: deque[tuple[Numbers, dict[int, str]]] = deque(maxlen=limits.MANCHES)
    everything: Counter[int] = Counter()
    for row in rows:
        cells = row.cells()
        stated = {c: n for c in sides & cells.keys() if (n := whole(cells[c])) is not None}
        size, label, parts = sum(stated.values()), label_in(cells, labels), 0
        if len(stated) > 1 and (label or size >= TWO_MANCHES):
            if not any(whole(cells.get(column, "")) for column in manches):
                place = {} if label else {c: cells[c] for c in places if c in cells}
                earlier = (
                    numbers
                    for numbers, its in reversed(above)
                    if all(its.get(column, text) == text for column, text in place.items())
                )
                parts = _parts(stated, earlier, labelled=bool(label))
                if not parts and not place and len(above) > 2 and stated == dict(everything):
                    parts = len(above)
            yield RowSum(row.line, label, size, parts)
        if stated and (not parts or (parts == 1 and not label)):
            above.append((stated, cells))
            everything.update(stated)


def _parts(stated: Numbers, earlier: Iterable[Numbers], *, labelled: bool) -> int:
    """How many rows add up to this one. Those of other tables are passed over."""
    left, parts = dict(stated), []
    for numbers in earlier:
        if numbers.keys().isdisjoint(left):
            continue
        if not numbers.keys() <= left.keys():
            return 0
        parts.append(numbers)
        for column, value in numbers.items():
            left[column] -= value
        if min(left.values()) < 0:
            return 0
        if not any(left.values()):
            return len(parts) if labelled or not _rise(parts[::-1]) else 0
    return 0
