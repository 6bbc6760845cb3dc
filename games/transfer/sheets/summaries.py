"""Recognises a worksheet that only sums up the others."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence

from games.transfer.sheets.cells import whole
from games.transfer.sheets.grids import Grid
from games.transfer.sheets.results import SheetMatch
from games.transfer.sheets.roles.manche_sums import are_manches
from scoring.entries import Points
from scoring.names import fold

MOST_ROWS = 300

_MOST_TRIED = 30
_EVERYTHING = None


def holds_manches(matches: Sequence[SheetMatch]) -> bool:
    """A match may end as another did, but its worksheet is no summary for that."""
    entries = [manche.entry for match in matches for manche in match.record.manches]
    return are_manches([sum(filter(None, e.points)) for e in entries if isinstance(e, Points)], 0.7)


def find_summaries(
    grids: Mapping[int, Grid], matches: Mapping[int, Sequence[SheetMatch]]
) -> set[int]:
    """Which of the `grids` are summaries, given what each worksheet reads as. Small ones go first.

    Two summaries would spoil each other's sums, so the worksheets of manches are also tried alone.
    """
    certain, all_others = _Standings(), _Standings()
    for worksheet, read in matches.items():
        all_others.add(worksheet, read)
        if worksheet not in grids:
            certain.add(worksheet, read)
    found = set()
    for worksheet in sorted(grids, key=lambda index: len(matches[index]))[:_MOST_TRIED]:
        all_others.add(worksheet, matches[worksheet], -1)
        if any(others.are_summed_up_in(grids[worksheet]) for others in (certain, all_others)):
            found.add(worksheet)
        else:
            all_others.add(worksheet, matches[worksheet])
    return found


class _Standings:
    """Each player's points: in all, by worksheet and by day."""

    def __init__(self) -> None:
        self._points: dict[str, Counter[Hashable]] = defaultdict(Counter)
        self._rows: Counter[Hashable] = Counter()

    def add(self, worksheet: int, matches: Sequence[SheetMatch], sign: int = 1) -> None:
        for match in matches:
            record = match.record
            day = record.played.isoformat()[:10] if record.played else ""
            for scope in (_EVERYTHING, worksheet, day):
                self._rows[scope] += sign * (len(record.manches) or 1)
                for side, total in zip(record.sides, match.outcome.standing.totals, strict=True):
                    for name in side:
                        self._points[fold(name)][scope] += sign * total

    def are_summed_up_in(self, grid: Grid) -> bool:
        """Whether a row or column gives the players' totals, or most give those of some part."""
        for lines in _figures(grid, self._points):
            scopes = [self._scopes(figures) for figures in lines if len(figures) > 1]
            if any(_EVERYTHING in found for found in scopes):
                return True
            if 2 * sum(map(bool, scopes)) > len(scopes):
                return True
        return False

    def _scopes(self, figures: dict[str, int]) -> list[Hashable]:
        """A summary may be out of date for a player or two."""
        votes = Counter(
            scope
            for name, value in figures.items()
            for scope, total in self._points[name].items()
            if total == value > 0
        )
        least = max(2, 0.7 * sum(value > 0 for value in figures.values()))
        return [scope for scope, n in votes.items() if n >= least and self._rows[scope] > 1]


def _figures(grid: Grid, players: Mapping[str, object]) -> Iterator[list[dict[str, int]]]:
    """The numbers by player: in each row under their names, and in each column beside them."""
    rows, columns = [], defaultdict[int, dict[str, int]](dict)
    above: dict[int, str] = {}
    for row in grid.rows:
        cells = row.cells()
        names = {c: name for c, text in cells.items() if (name := fold(text)) in players}
        numbers = {c: value for c, text in cells.items() if (value := whole(text)) is not None}
        if len(names) == 1:
            (name,) = names.values()
            for column, value in numbers.items():
                columns[column][name] = value
        elif names:
            above = names
        rows.append({above[column]: n for column, n in numbers.items() if column in above})
    yield rows
    yield list(columns.values())
