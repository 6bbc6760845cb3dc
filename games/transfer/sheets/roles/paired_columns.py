"""The columns of a row that names its players: pairs of name and score, or an opponent."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.transfer.sheets.headings import mentions
from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles.manche_sums import (
    are_alike,
    are_manches,
    are_surely_manches,
    spread,
)
from games.transfer.sheets.roles.name_columns import is_sure, name_sets, share_names
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import (
    COUNTS,
    NAMES,
    PERHAPS_NAMES,
    PERHAPS_POINTS,
    POINTS,
    ROW_SUM,
    Verdict,
    Verdicts,
    columns_with,
)
from games.transfer.sheets.roles.weighing import NO_PLAYER, SUSPECTS, Weighing
from scoring.phrases import phrase

_NAMING = (Role.PLAYER, Role.OPPONENT)
_SCORING = (Role.POINTS, Role.OPPONENT_POINTS)
_NAMES = Verdict(Role.PLAYER, NAMES.why)
_POINTS = Verdict(Role.POINTS, POINTS.why)
_OPPONENT = Verdict(Role.OPPONENT, NAMES.why)
_OPPONENT_POINTS = Verdict(Role.OPPONENT_POINTS, POINTS.why)
_PARTNER = Verdict(
    Role.PLAYER,
    phrase("holds a partner's name"),
    phrase("There are more names than scores, so it is read as a partner of the name before it."),
    doubtful=True,
)


def paired_columns(survey: Survey, known: Verdicts, scores: Scores) -> Verdicts:
    """Empty unless there are several columns of names, and scores that go with them.

    Where nothing shows that those names are players, it only holds the doubt about them.
    """
    if not (sets := name_sets(survey, known)):
        return {}
    kept = {c: v for c, v in known.items() if v.chosen or v.role not in (*_NAMING, Role.POINTS)}
    given = columns_with(kept, *_SCORING)
    free = survey.fullest(survey.numeric - kept.keys(), SUSPECTS)
    weighing = Weighing(survey, free, given, scores, every=True)
    numbers = frozenset(weighing.suspects)
    readings = sorted(
        (weighing.surprise(numbers - set(points)) - _evidence(survey, names, points), names, points)
        for names in sets
        for points in _points_for(survey, names, weighing.suspects, given)
        if set(columns_with(known, Role.POINTS)) <= set(points)
    )
    if not readings:
        return {}
    cost, names, points = readings[0]
    others = numbers - set(points)
    sums = [total for total in weighing.sums(others) if total]
    told = (
        len(given) > 1
        or len(columns_with(kept, *_NAMING)) > 1
        or bool(columns_with(kept, Role.OPPONENT, Role.OPPONENT_POINTS))
        or all(mentions(survey.heading(column), Role.POINTS) for column in points)
    )
    if not told:
        plain = all(weighing.pattern(column, others) for column in others)
        if columns_with(known, Role.POINTS):
            fits = _oppose(survey, names, points)
        else:
            may_fit = scores == "totals" or (plain and bool(columns_with(known, Role.PLAYER)))
            may_fit = may_fit or (len(sums) > 5 and are_alike(sums))
            fits = are_manches(sums) or (may_fit and share_names(survey, names))
        if not fits and scores != "totals":
            return {}
        if not (fits and is_sure(survey, known, names)):
            return {column: PERHAPS_NAMES for column in names if column not in known}
    verdicts = {c: COUNTS for c in others if weighing.counting[c].counts}
    adding = [c for c in sorted(others) if weighing.adds_up(c, others)]
    if not columns_with(kept, Role.TOTAL):
        verdicts |= dict.fromkeys(adding[:1], ROW_SUM)
    for other, _, rivals in readings[1:3]:
        if other < cost + NO_PLAYER:
            verdicts |= dict.fromkeys(rivals, PERHAPS_POINTS)
    return verdicts | _paired(names, points) | kept


def _points_for(
    survey: Survey, names: list[int], numbers: Sequence[int], given: list[int]
) -> Iterator[list[int]]:
    """As many columns as there are sides, of which each is filled where its names are."""
    for size in (1, 2, 3):
        sides, rest = divmod(len(names), size)
        if rest or sides < max(2, len(given)):
            continue
        for found in combinations(numbers, sides - len(given)):
            points = sorted([*found, *given])
            pairs = zip(names[::size], points, strict=True)
            if all(column in given or survey.filled_alike(name, column) for name, column in pairs):
                yield points


def _evidence(survey: Survey, names: list[int], points: list[int]) -> float:
    """Headings count, and so do points beside their name, and a name for each score."""
    headed = sum(mentions(survey.heading(column), Role.POINTS) for column in points)
    beside = sum(column - 1 in names for column in points)
    return 2 * NO_PLAYER * headed + beside - (len(names) - len(points)) / 2


def _oppose(survey: Survey, names: list[int], points: list[int]) -> bool:
    """What one side gains the other loses, which is not so of a long sheet's other columns."""
    numbers = [[value or 0 for value in survey.numbers(column)] for column in points]
    sums = list(map(sum, zip(*numbers, strict=True)))
    players = [len(survey.cells[column]) for column in names]
    even = len(sums) < 3 or spread(sums) < 0.8 * max(map(spread, numbers))
    return even and are_surely_manches(sums) and 2 * min(players) >= max(players)


def _paired(names: list[int], points: list[int]) -> Verdicts:
    if len(names) == len(points) == 2 and names[1] < points[0]:
        verdicts = (_NAMES, _OPPONENT, _POINTS, _OPPONENT_POINTS)
        return dict(zip([*names, *points], verdicts, strict=True))
    size = len(names) // len(points)
    unclear = size > 1 and not names[size - 1] < points[0] < names[size]
    return dict.fromkeys(points, _POINTS) | {
        column: _PARTNER if unclear and index % size else _NAMES
        for index, column in enumerate(names)
    }
