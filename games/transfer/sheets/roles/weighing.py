"""Weighs the readings of a row per manche: which of its numbers are not players' scores."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise

from games.transfer.sheets.results import Scores
from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.manche_sums import RUNNING, SLIP, gained, surprise
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.tallies import Tally, tally_of, usable_rows
from scoring.points import FEWEST_LIKELY

Others = frozenset[int]

NO_PLAYER = 3.0
"""The surprise of a column of numbers that is no player."""

SUSPECTS = 10
_MANY_ROWS = 40
_CHANCE_LUMPS = 0.1


class Weighing:
    """A reading is the set of `Others`. Only a few suspects are tried, however wide the sheet.

    Unless `every` column is suspect, one that sits matches out is plainly a player.
    """

    def __init__(
        self,
        survey: Survey,
        columns: Sequence[int],
        certain: Sequence[int],
        scores: Scores,
        *,
        every: bool = False,
    ) -> None:
        self._scores = scores
        rows = self._rows = usable_rows(survey, [*columns, *certain])
        self.counting = {c: patterns.counting(survey.numbers(c), survey.lines) for c in columns}
        fill = Counter(column for row in rows for column in row)
        unlike = [c for c in columns if fill[c] and (every or not _takes_turns(rows, c, fill[c]))]
        unlike.sort(key=lambda column: (not self.counting[column].counts, -fill[column]))
        self.suspects = sorted(unlike[:SUSPECTS])
        self.numbers = {c: [row.get(c) for row in rows] for c in self.suspects}
        self._all = tally_of(rows)
        self._own = {
            c: tally_of([{c: row[c]} if c in row else {} for row in rows]) for c in self.suspects
        }
        lumps = {c: patterns.lumpiness(self.numbers[c]) for c in self.suspects}
        least = min(lumps.values()) if len(lumps) == len(columns) and lumps else 0
        self._lumps = {
            c: max(0, lump - least - _CHANCE_LUMPS * len(rows)) for c, lump in lumps.items()
        }
        self.tally = cache(self._tally)
        self.surprise = cache(self._surprise)

    def best(self) -> Others:
        """Goes downhill from two starts, by one or two columns at a time."""
        patterned = frozenset(c for c in self.suspects if self._stands_out(c))
        return min((self._downhill(start) for start in (frozenset(), patterned)), key=self.surprise)

    def sums(self, others: Others) -> list[int]:
        """What each manche gives, or 0 where a row has too few scores to be one."""
        return min(self._ways(others), key=lambda way: way[0])[1]

    def both_sums(self, column: int, others: Others) -> tuple[list[int], list[int]]:
        """The manches in which the column has a number: without it, and with it."""
        rows = zip(
            self.numbers[column],
            self.sums(others | {column}),
            self.sums(others - {column}),
            strict=True,
        )
        pairs = [(less, more) for value, less, more in rows if value is not None and (less or more)]
        return [less for less, _ in pairs], [more for _, more in pairs]

    def adds_up(self, column: int, others: Others) -> float:
        totals = [t if t >= FEWEST_LIKELY - 2 else -1 for t in self.tally(others).totals]
        numbers = self.numbers[column]
        return max(patterns.equal_to(numbers, totals), patterns.running_total_of(numbers, totals))

    def counts_players(self, column: int, others: Others) -> float:
        sides = self.tally(others).sides
        both = (sides, [2 * count for count in sides])
        return max(patterns.equal_to(self.numbers[column], players, 0.95) for players in both) / 2

    def pattern(self, column: int, others: Others) -> float:
        counts = self.counting[column].evidence
        return max(counts, self.adds_up(column, others), self.counts_players(column, others))

    def _stands_out(self, column: int) -> bool:
        largest = sum(row.get(column) == max(row.values()) for row in self._rows)
        return (
            self.counting[column].counts
            or self._lumps[column] > NO_PLAYER
            or largest > 0.8 * len(self._rows)
        )

    def _downhill(self, others: Others) -> Others:
        for _ in range(2 * SUSPECTS):
            for size in (1, 2):
                moves = (others ^ set(move) for move in combinations(self.suspects, size))
                better = min((others, *moves), key=self.surprise)
                if better != others:
                    break
            else:
                break
            others = better
        return others

    def _tally(self, others: Others) -> Tally:
        left = [self._own[column] for column in others]
        return Tally(
            *(
                [2 * values[0] - sum(values) for values in zip(*parts, strict=True)]
                for parts in zip(self._all, *left, strict=True)
            )
        )

    def _ways(self, others: Others) -> list[tuple[float, list[int]]]:
        totals, rises, sides = self.tally(others)
        ways = []
        if self._scores != "running":
            ways.append((0.0, list(totals)))
        if self._scores in ("auto", "running"):
            ways.append((RUNNING, list(map(gained, totals, rises))))
        lone = SLIP * sum(count < 2 for count in sides) + NO_PLAYER * sides.count(1)
        weighed = []
        for cost, sums in ways:
            manches = [total for total, count in zip(sums, sides, strict=True) if count > 1]
            fit = surprise(manches, by_totals=self._scores == "totals")
            weighed.append(
                (cost + lone + fit, [t * (n > 1) for t, n in zip(sums, sides, strict=True)])
            )
        return weighed

    def _surprise(self, others: Others) -> float:
        explained = sum(max(self.pattern(c, others), self._lumps[c]) for c in others)
        return min(cost for cost, _ in self._ways(others)) + NO_PLAYER * len(others) - explained


def _takes_turns(rows: Sequence[dict[int, int]], column: int, filled: int) -> bool:
    """A player sits out whole matches. A match's number or stake may be in its first row only."""
    if filled >= min(0.9 * len(rows), max(4, len(rows) - 1), _MANY_ROWS):
        return False
    alone = sum(
        column in row and row.keys() - {column} >= below.keys() for row, below in pairwise(rows)
    )
    return 4 * alone < 3 * filled or filled < 2
