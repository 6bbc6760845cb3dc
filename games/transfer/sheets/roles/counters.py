"""Decides what a counter counts: tables, manches, matches, or nothing that matters."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import Verdict, Verdicts, columns_with
from scoring.phrases import phrase

Lineups = dict[int, frozenset[Hashable]]
"""Who plays in each manche, by the sample's row in which it starts."""

_MOST_COUNTERS = 6
_WHY = {
    Role.TABLE: phrase("goes with the same players"),
    Role.MANCHE: phrase("counts, and starts again"),
    Role.MATCH: phrase("counts the matches"),
}
_READ_AS = {
    Role.TABLE: phrase("It is read as the number of the table."),
    Role.MANCHE: phrase("It is read as the number of the manche."),
    Role.MATCH: phrase("It is read as the number of the match."),
}


class _Step(NamedTuple):
    """From one manche to the next. It `parts` them if they are known to be of two matches."""

    before: int
    after: int
    new_day: bool
    new_players: bool
    parts: bool


def place_counters(
    survey: Survey, verdicts: Verdicts, counters: Sequence[int], lineups: Lineups
) -> None:
    """Gives a role to those of the `counters` that have one. The others keep their verdict."""
    days = survey.days(columns_with(verdicts, Role.DATE))
    for role, fits in ((Role.TABLE, None), (Role.MANCHE, _manches), (Role.MATCH, _matches)):
        found = []
        for column in counters[:_MOST_COUNTERS]:
            if columns_with(verdicts, role) or verdicts[column].role is not Role.LEFT_OUT:
                continue
            values = _values(survey, column)
            if not lineups or values[min(lineups)] < 0:
                continue
            steps = _steps(survey, verdicts, values, days, lineups)
            sure = fits(steps, verdicts, lineups) if fits else _tables(values, days, lineups)
            if sure is not None:
                found.append((sure, column))
        if found:
            sure, column = max(found)
            doubt = doubtful_counter(survey, column, role)
            verdicts[column] = counter_verdict(role) if sure else doubt


def _values(survey: Survey, column: int) -> list[int]:
    values = [-1]
    for value in survey.numbers(column):
        values.append(values[-1] if value is None else value)
    return values[1:]


def _steps(
    survey: Survey, verdicts: Verdicts, values: list[int], days: list[object], lineups: Lineups
) -> list[_Step]:
    places = survey.repeated(columns_with(verdicts, Role.MATCH, Role.TABLE))
    numbers = [_values(survey, column) for column in columns_with(verdicts, Role.MANCHE)]
    steps = []
    for above, row in pairwise(lineups):
        new_day, new_players = days[above] != days[row], lineups[above] != lineups[row]
        restarts = any(0 <= manche[row] <= manche[above] for manche in numbers)
        parts = new_day or new_players or restarts or places[above] != places[row]
        if not survey.is_apart(above, row):
            steps.append(_Step(values[above], values[row], new_day, new_players, parts))
    return steps


def _tables(values: list[int], days: list[object], lineups: Lineups) -> bool | None:
    """A table's players come back to it after the rows of other tables."""
    seated: dict[Hashable, frozenset[Hashable]] = {}
    returns = 0
    for above, row in pairwise(lineups):
        seated[days[above], values[above]] = lineups[above]
        if values[row] != values[above] and days[row] == days[above]:
            if lineups[row] == lineups[above]:
                return None
            back = seated.get((days[row], values[row])) == lineups[row]
            returns += back and lineups[row].isdisjoint(lineups[above])
    return True if 4 * returns >= len(lineups) else None


def _manches(steps: list[_Step], verdicts: Verdicts, lineups: Lineups) -> bool | None:
    """Whether it surely numbers manches, or None if it does not. A dealer's seat goes round too."""
    rises = [step for step in steps if step.after > step.before]
    starts = [step for step in steps if step.after <= step.before]
    if not rises or not starts or any(step.after != 1 for step in starts):
        return None
    if 2 * sum(step.parts for step in rises) > len(rises):
        return None
    splits = [step for step in starts if not step.parts]
    lone = sum(step.before == 1 for step in splits)
    if splits and (columns_with(verdicts, Role.MATCH) or 2 * lone > len(starts)):
        return None
    lengths = {step.before for step in splits}
    goes_round = lengths <= {len(players) for players in lineups.values()} and len(lengths) == 1
    return not (splits and (lone or goes_round or any(step.parts for step in rises)))


def _matches(steps: list[_Step], verdicts: Verdicts, lineups: Lineups) -> bool | None:
    """Whether it surely numbers matches, or None if it does not or is safer left out."""
    same = [step for step in steps if step.after == step.before]
    changes = [step for step in steps if step.after != step.before]
    rises = len(changes) > 1 and all(step.after == step.before + 1 for step in changes)
    agrees = rises and columns_with(verdicts, Role.MANCHE)
    if not same or (all(step.parts for step in changes) and not agrees):
        return None
    if any(step.parts and not (step.new_day and step.after == 1) for step in same):
        return None
    if any(step.after < step.before and not step.new_day for step in changes):
        return None
    return max(step.after for step in changes) > 2


def counter_verdict(role: Role) -> Verdict:
    return Verdict(role, _WHY[role], _READ_AS[role])


def doubtful_counter(survey: Survey, column: int, role: Role) -> Verdict:
    warning = phrase(
        "{reading} It decides where matches end, so leave it out if it is something else.",
        reading=_READ_AS[role],
        option=survey.option(column, Role.LEFT_OUT),
    )
    return Verdict(role, _WHY[role], warning, doubtful=True)
