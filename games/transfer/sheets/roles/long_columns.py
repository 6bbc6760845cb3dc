"""The columns of a row per score."""

from collections.abc import Sequence
from itertools import combinations, groupby

from games.transfer.sheets.headings import role_of
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.counters import counter_verdict, doubtful_counter, place_counters
from games.transfer.sheets.roles.manche_sums import RUNNING, are_manches, gained, surprise
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import (
    PERHAPS_POINTS,
    POINTS,
    Verdict,
    Verdicts,
    columns_with,
)
from games.transfer.sheets.roles.weighing import NO_PLAYER
from games.transfer.sheets.roles.wide_columns import spare_counters
from scoring.phrases import phrase

FEWEST_MANCHES = 3
"""Under an unknown heading, fewer manches than this may add up by chance."""

_MOST_NUMBERS = 10
_PLACES = (Role.MATCH, Role.TABLE, Role.MANCHE)
_SOURCE = Verdict(Role.LEFT_OUT, phrase("is part of the points"))
_SUM_OF_SOURCES = Verdict(
    Role.POINTS,
    phrase("adds up the points by source"),
    phrase("It adds up other columns of its row, so it is read as the points."),
)


class Runs:
    """The sample's rows, parted into manches by all that is known of them."""

    def __init__(self, survey: Survey, verdicts: Verdicts, player: int) -> None:
        self._survey, self._names = survey, survey.names(player)
        groups = [c for c in sorted(survey.numeric - verdicts.keys()) if _groups_rows(survey, c)]
        places = survey.repeated(columns_with(verdicts, *_PLACES) + groups[:_MOST_NUMBERS])
        days = survey.days(columns_with(verdicts, Role.DATE))
        self.rows: list[list[int]] = []
        seen: set[str] = set()
        place = None
        for index, name in enumerate(self._names):
            if not name:
                continue
            if name in seen or place != (days[index], places[index]):
                self.rows.append([])
                seen, place = set(), (days[index], places[index])
            seen.add(name)
            self.rows[-1].append(index)

    def sums(self, column: int) -> tuple[float, list[int]]:
        """What each manche gives, as points or as running totals, and how surprising that is."""
        numbers, each, running = self._survey.numbers(column), [], []
        latest: dict[str, int] = {}
        for run in self.rows:
            points = {self._names[i]: n for i in run if (n := numbers[i]) is not None}
            rises = [value - latest.get(name, 0) for name, value in points.items()]
            each.append(sum(points.values()) if len(points) > 1 else 0)
            running.append(each[-1] and gained(each[-1], sum(rises) if min(rises) >= 0 else 0))
            latest |= points
        return min((surprise(each), each), (surprise(running) + RUNNING, running))

    def fit(self, column: int) -> bool:
        return are_manches(self.sums(column)[1], 0.7)

    def varies(self, column: int) -> bool:
        """A stake or a seat may add up to 11 too, but is not shared out anew each time."""
        numbers = self._survey.numbers(column)
        shares = [[numbers[index] for index in run] for run in self.rows]
        return (
            2 * sum(len(set(share)) > 1 for share in shares) > len(shares)
            and not self._counting(column).counts
        )

    def place_counters(self, verdicts: Verdicts) -> None:
        survey = self._survey
        counters = [c for c in spare_counters(survey, verdicts) if _groups_rows(survey, c)]
        lineups = {run[0]: frozenset(self._names[i] for i in run) for run in self.rows}
        place_counters(survey, verdicts, counters, dict(lineups))
        if counters and not columns_with(verdicts, Role.MANCHE):
            self._keep_apart(verdicts, counters)

    def _counting(self, column: int) -> patterns.Counting:
        return patterns.counting(self._survey.numbers(column), self._survey.lines)

    def _keep_apart(self, verdicts: Verdicts, counters: Sequence[int]) -> None:
        """Nothing but a counter parts two manches with no player in common."""
        plain = Runs(self._survey, verdicts, columns_with(verdicts, Role.PLAYER)[0])
        spare = [column for column in counters if verdicts[column].role is Role.LEFT_OUT]
        if spare and plain.rows != self.rows:
            best = max(spare, key=lambda column: self._counting(column).evidence)
            if len(list(groupby(self._survey.repeated([best])))) == len(self.rows):
                verdicts[best] = counter_verdict(Role.MANCHE)
            elif not columns_with(verdicts, Role.MATCH):
                counting = self._counting(best)
                odd = counting.restarts or counting.slips or counting.first != 1
                doubt = doubtful_counter(self._survey, best, Role.MATCH)
                verdicts[best] = doubt if odd else counter_verdict(Role.MATCH)


def points_by_content(survey: Survey, verdicts: Verdicts, runs: Runs) -> Verdicts:
    """The column that adds up to a manche's points, and any that does so nearly as well."""
    numbers = survey.fullest(survey.numeric - verdicts.keys(), _MOST_NUMBERS)
    sums = {c: runs.sums(c) for c in numbers if runs.varies(c) and runs.fit(c)}
    if not sums:
        return {}
    best = min(sums, key=lambda column: sums[column])
    cost, gains = sums[best]
    rivals = [c for c, (other, its) in sums.items() if other < cost + NO_PLAYER and its != gains]
    return dict.fromkeys(rivals, PERHAPS_POINTS) | {best: POINTS}


def points_by_source(survey: Survey, verdicts: Verdicts, runs: Runs) -> Verdicts:
    """Beside their sources, the points are the column that adds those up."""
    free = survey.numeric - verdicts.keys() | set(columns_with(verdicts, Role.POINTS, Role.TOTAL))
    numbers = survey.fullest(
        (c for c in free & survey.numeric if c not in verdicts or not verdicts[c].chosen),
        _MOST_NUMBERS,
    )
    for total in numbers:
        if not (sources := _sources(survey, total, numbers)):
            continue
        for points in columns_with(verdicts, Role.POINTS):
            if verdicts[points].chosen or points not in (total, *sources):
                return {}
            if points == total:
                return dict.fromkeys(sources, _SOURCE)
            if role_of(survey.heading(points)) is Role.POINTS and runs.fit(points):
                return {total: PERHAPS_POINTS}
        if runs.fit(total) or columns_with(verdicts, Role.POINTS):
            return dict.fromkeys(sources, _SOURCE) | {total: _SUM_OF_SOURCES}
    return {}


def _sources(survey: Survey, total: int, numbers: Sequence[int]) -> tuple[int, ...]:
    """Two or more columns that never pass the total, of which at most three may be no source."""
    stated = survey.numbers(total)
    values = {c: [n or 0 for n in survey.numbers(c)] for c in numbers if c != total}
    rows = [index for index, value in enumerate(stated) if value is not None]
    spare = len(rows) // 10
    below = [c for c in values if sum(values[c][i] > (stated[i] or 0) for i in rows) <= spare]
    for size in range(len(below), max(1, len(below) - 4), -1):
        for sources in combinations(below, size):
            sums = map(sum, zip(*(values[column] for column in sources), strict=True))
            wrong = sum(s not in (None, t) for s, t in zip(stated, sums, strict=True))
            if len(rows) > 1 and wrong <= spare and sum(any(values[c]) for c in sources) > 1:
                return sources
    return ()


def _groups_rows(survey: Survey, column: int) -> bool:
    """Whether a column counts, and stays the same for two rows or more each time."""
    lengths = [len(list(rows)) for _, rows in groupby(survey.repeated([column]))]
    counts = patterns.counting(survey.numbers(column), survey.lines).counts
    return counts and lengths.count(1) <= len(lengths) // 8
