"""Finds the rows that add up those above them, whatever they are called."""

from collections import Counter, defaultdict, deque
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import NamedTuple

from games.transfer.sheets.cells import is_fault, is_sit_out, whole
from games.transfer.sheets.dates import read_date
from games.transfer.sheets.grids import Row
from games.transfer.sheets.report import shown
from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles.survey import has_digit
from games.transfer.sheets.roles.verdicts import NO_HEADING, Layout, Verdicts, columns_with
from scoring import limits
from scoring.names import fold
from scoring.phrases import Phrase, phrase
from scoring.points import FEWEST_LIKELY

Numbers = dict[int, int]

_ONE_MANCHE, _TWO_MANCHES = 9, 17
"""The least that is taken for the sum of so many."""

_UNLABELLED = phrase(
    "Rows such as this one add up those above them, so they are read as totals. If they are "
    "manches, choose that a row holds one manche.",
    option=("scores", "each"),
)


class _Sum(NamedTuple):
    """A row, and how many above it add up to it, if any do."""

    line: int
    label: str
    size: int
    parts: int


def likely_sums(sample: Sequence[Row]) -> set[int]:
    """Before the players' columns are known: the rows in which most numbers are such sums."""
    lines: set[int] = set()
    above: list[Numbers] = []
    for row in sample:
        stated = {c: n for c, text in row.cells().items() if (n := whole(text)) is not None}
        if sum(stated.values()) >= _TWO_MANCHES and _mostly_adds_up(stated, above):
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
            if sum(stated[column] for column in met) >= _TWO_MANCHES and not _rise(parts):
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


@dataclass
class SummingRows:
    """The lines of the `totals`, and of rows that sum up one manche and are `passed_over`."""

    totals: set[int] = field(default_factory=set)
    passed_over: set[int] = field(default_factory=set)
    warnings: list[tuple[int, Phrase]] = field(default_factory=list)

    def find(
        self,
        rows: list[Row],
        labelled: Container[int],
        layout: Layout,
        verdicts: Verdicts,
        scores: Scores,
    ) -> None:
        rows = [row for row in rows if row.line not in labelled]
        if layout is Layout.WIDE:
            self._wide(list(_wide_sums(rows, verdicts)), scores)
        elif layout is Layout.LONG:
            self._labelled(_sums_of_players(rows, verdicts))
            if scores != "totals":
                self._names(_sums_of_manches(rows, verdicts))
        elif layout is Layout.TURNED and scores != "totals":
            self._names(_sum_of_table(rows, verdicts))

    def _wide(self, sums: list[_Sum], scores: Scores) -> None:
        """With no label, a sum only counts where most rows that are as large are sums too."""
        self._labelled(row for row in sums if row.label)
        large = [row for row in sums if not row.label]
        found = [row for row in large if row.parts > 1]
        least = min((row.size for row in found), default=0)
        if scores == "auto" and 2 * len(found) > sum(row.size >= least for row in large):
            self.totals.update(row.line for row in found)
            self.warnings.append((found[0].line, _UNLABELLED))

    def _labelled(self, sums: Iterable[_Sum]) -> None:
        """A label that mostly adds up is a total everywhere, so that a wrong sum is reported."""
        for rows in _by_label(sums):
            proven = any(row.parts > 1 or (row.parts and row.size >= _TWO_MANCHES) for row in rows)
            if proven and 2 * sum(row.parts > 0 for row in rows) >= len(rows):
                self.totals.update(row.line for row in rows)

    def _names(self, sums: Iterable[_Sum]) -> None:
        for rows in _by_label(sums):
            if all(row.parts > 1 for row in rows) and sum(row.size for row in rows) >= _TWO_MANCHES:
                self.passed_over.update(row.line for row in rows)
                message = phrase(
                    "“{name}” adds up the rows above it, so it is read as no player.",
                    name=shown(rows[0].label),
                )
                self.warnings.append((rows[0].line, message))


def _by_label(sums: Iterable[_Sum]) -> Iterable[list[_Sum]]:
    rows = defaultdict(list)
    for row in sums:
        rows[fold(row.label)].append(row)
    return rows.values()


def _label_columns(verdicts: Verdicts, rows: list[Row]) -> list[int]:
    """Where a word is out of place."""
    first = rows[0].cells() if rows else {}
    placing = columns_with(verdicts, Role.MATCH, Role.TABLE)
    numbered = [column for column in placing if whole(first.get(column, "")) is not None]
    unheaded = [column for column, verdict in verdicts.items() if verdict is NO_HEADING]
    return columns_with(verdicts, Role.DATE, Role.MANCHE) + numbered + unheaded[:2]


def _label(cells: dict[int, str], columns: Sequence[int]) -> str:
    for column in columns:
        text = cells.get(column, "")
        plain = not is_sit_out(text) and not text[0].isdigit() and not is_fault(text)
        if plain and not (has_digit(text) and (len(text) < 9 or any(read_date(text)))):
            return text
    return ""


def _wide_sums(rows: list[Row], verdicts: Verdicts) -> Iterator[_Sum]:
    """The rows that have a label or are large. One with a manche's number is no sum."""
    sides, labels = set(columns_with(verdicts, Role.SCORES)), _label_columns(verdicts, rows)
    manches = columns_with(verdicts, Role.MANCHE)
    places = columns_with(verdicts, Role.DATE, Role.MATCH)
    above: deque[tuple[Numbers, dict[int, str]]] = deque(maxlen=limits.MANCHES)
    everything: Counter[int] = Counter()
    for row in rows:
        cells = row.cells()
        stated = {c: n for c in sides & cells.keys() if (n := whole(cells[c])) is not None}
        size, label, parts = sum(stated.values()), _label(cells, labels), 0
        if len(stated) > 1 and (label or size >= _TWO_MANCHES):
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
            yield _Sum(row.line, label, size, parts)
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


def _scored(rows: list[Row], verdicts: Verdicts) -> Iterator[tuple[Row, str, int]]:
    player, points = (columns_with(verdicts, role)[0] for role in (Role.PLAYER, Role.POINTS))
    for row in rows:
        cells = row.cells()
        if (value := whole(cells.get(points, ""))) is not None:
            yield row, cells.get(player, ""), value


def _sums_of_players(rows: list[Row], verdicts: Verdicts) -> Iterator[_Sum]:
    labels = _label_columns(verdicts, rows)
    above: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=limits.MANCHES))
    for row, name, value in _scored(rows, verdicts):
        label = _label(row.cells(), labels) if name else ""
        parts = _count_back(value, above[name]) if label else 0
        if label:
            yield _Sum(row.line, label, value, parts)
        if not parts:
            above[name].append(value)


def _sums_of_manches(rows: list[Row], verdicts: Verdicts) -> Iterator[_Sum]:
    above: deque[int] = deque(maxlen=6)
    for row, name, value in _scored(rows, verdicts):
        parts = len(above) if value >= FEWEST_LIKELY and _count_back(value, above) else 0
        yield _Sum(row.line, name or "–", value, parts)
        above.append(value)


def _count_back(value: int, above: deque[int]) -> int:
    for count, earlier in enumerate(reversed(above), 1):
        value -= earlier
        if value <= 0:
            return count if value == 0 else 0
    return 0


def _sum_of_table(rows: list[Row], verdicts: Verdicts) -> Iterator[_Sum]:
    """Under a row per player, the last row may add up each manche."""
    manches, player = columns_with(verdicts, Role.SCORES), columns_with(verdicts, Role.PLAYER)[0]
    table = [[whole(row.cells().get(c, "")) or 0 for c in manches] for row in islice(rows, 8)]
    if manches and 2 < len(rows) == len(table):
        *players, last = table
        if min(last) >= FEWEST_LIKELY and last == list(map(sum, zip(*players, strict=True))):
            yield _Sum(rows[-1].line, rows[-1].cells().get(player, "–"), sum(last), len(players))
