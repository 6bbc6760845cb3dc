"""Parts the rows of a long sheet's sample into manches."""

from collections.abc import Sequence
from itertools import groupby

from games.transfer.sheets.results import Role
from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.counters import counter_verdict, doubtful_counter, place_counters
from games.transfer.sheets.roles.manche_sums import RUNNING, are_manches, gained, surprise
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import (
    Verdicts,
    columns_with,
)
from games.transfer.sheets.roles.wide_columns import spare_counters

_MOST_COUNTERS = 10

_PLACES = (Role.MATCH, Role.TABLE, Role.MANCHE)


class Runs:
    """The sample's rows, parted into manches by all that is known of them."""

    def __init__(self, survey: Survey, verdicts: Verdicts, player: int) -> None:
        self._survey, self._names = survey, survey.names(player)
        groups = [c for c in sorted(survey.numeric - verdicts.keys()) if _groups_rows(survey, c)]
        places = survey.repeated(columns_with(verdicts, *_PLACES) + groups[:_MOST_COUNTERS])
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


def _groups_rows(survey: Survey, column: int) -> bool:
    """Whether a column counts, and stays the same for two rows or more each time."""
    lengths = [len(list(rows)) for _, rows in groupby(survey.repeated([column]))]
    counts = patterns.counting(survey.numbers(column), survey.lines).counts
    return counts and lengths.count(1) <= len(lengths) // 8
