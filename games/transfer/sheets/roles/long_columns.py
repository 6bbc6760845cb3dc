"""The columns of a row per score."""

from collections.abc import Sequence
from itertools import combinations

from games.transfer.sheets.headings import role_of
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.runs import Runs
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import (
    PERHAPS_POINTS,
    POINTS,
    Verdict,
    Verdicts,
    columns_with,
)
from games.transfer.sheets.roles.weighing import NO_PLAYER
from scoring.phrases import phrase

FEWEST_MANCHES = 3
"""Under an unknown heading, fewer manches than this may add up by chance."""

_MOST_NUMBERS = 10
_SOURCE = Verdict(Role.LEFT_OUT, phrase("is part of the points"))
_SUM_OF_SOURCES = Verdict(
    Role.POINTS,
    phrase("adds up the points by source"),
    phrase("It adds up other columns of its row, so it is read as the points."),
)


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
