"""Chooses the layout that the cells fit, and gives every column its verdict."""

from collections import Counter

from games.transfer.sheets.headings import mentions, says_opponent
from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles import verdicts as said
from games.transfer.sheets.roles.date_column import find_dates
from games.transfer.sheets.roles.game_column import find_game
from games.transfer.sheets.roles.headed import claimed_role
from games.transfer.sheets.roles.long_columns import (
    FEWEST_MANCHES,
    Runs,
    points_by_content,
    points_by_source,
)
from games.transfer.sheets.roles.manche_sums import are_manches
from games.transfer.sheets.roles.name_columns import has_capitals, name_columns, share_names
from games.transfer.sheets.roles.paired_columns import paired_columns
from games.transfer.sheets.roles.survey import Survey, has_digit
from games.transfer.sheets.roles.turned_columns import column_sums, turned_columns
from games.transfer.sheets.roles.verdicts import Layout, Verdict, Verdicts, columns_with
from games.transfer.sheets.roles.wide_columns import place_wide_counters, wide_columns
from scoring.phrases import phrase
from scoring.points import FEWEST_LIKELY

Reading = tuple[Layout, Verdicts]

_MOST_NAMES, _MOST_SIDES = 4, 20
_PERHAPS_OPPONENTS = Verdict(
    Role.LEFT_OUT,
    phrase("may hold the opponents' names"),
    phrase("It is left out, but may hold the opponents' names. If so, choose that it does."),
    doubtful=True,
)


def decide(survey: Survey, known: Verdicts, scores: Scores) -> Reading:
    """`known` holds what the user chose and what the headings claim."""
    known = dict(known)
    find_dates(survey, known)
    find_game(survey, known)
    layout, verdicts = _best_reading(survey, known, scores)
    if layout in (Layout.WIDE, Layout.PAIRED):
        place_wide_counters(survey, verdicts)
    return layout, {c: _unused(survey, c) for c in survey.filled if c not in verdicts} | verdicts


def _best_reading(survey: Survey, known: Verdicts, scores: Scores) -> Reading:
    names = columns_with(known, Role.PLAYER, Role.OPPONENT)
    found = {} if columns_with(known, Role.SCORES) else paired_columns(survey, known, scores)
    paired = found if Role.POINTS in _roles(found) else {}
    if len(names) > 1 or columns_with(known, Role.OPPONENT, Role.OPPONENT_POINTS):
        return Layout.PAIRED, paired or known
    if names:
        (layout, verdicts), sums = _with_names(survey, known, names[0], scores)
        if paired and _is_better_paired(survey, paired, verdicts, sums):
            return Layout.PAIRED, paired
        others = columns_with(paired, Role.PLAYER, Role.OPPONENT) or list(found)
        if (
            _is_mirrored(survey, paired, names[0])
            or _numbered(survey, verdicts) > 1
            or (paired and not _uses_the_scores(paired, verdicts))
        ):
            others = []
        return layout, dict.fromkeys(others, _PERHAPS_OPPONENTS) | verdicts
    if paired:
        return Layout.PAIRED, paired
    layout, verdicts = _without_names(survey, known, scores)
    return layout, found | verdicts


def _is_better_paired(survey: Survey, paired: Verdicts, other: Verdicts, sums: list[int]) -> bool:
    """A long sheet may name each row's opponent too, and a turned one each player's club."""
    (player,) = columns_with(other, Role.PLAYER)
    second, *rest = (c for c in columns_with(paired, Role.PLAYER, Role.OPPONENT) if c != player)
    names = [name for name in survey.names(player) if name]
    varied = len(survey.cells[second]) == len(names) or share_names(survey, (player, second))
    if Role.POINTS not in _roles(other) and len(set(names)) < len(names):
        return True
    if not _fit(sums):
        return varied
    if Role.POINTS in _roles(other) and _is_mirrored(survey, paired, player):
        return False
    if not _uses_the_scores(paired, other):
        return False
    if any(
        says_opponent(t) or mentions(t, Role.PLAYER) for t in map(survey.heading, (second, *rest))
    ):
        return True
    return varied and len(names) > 2 and _numbered(survey, other) < 2


def _uses_the_scores(paired: Verdicts, other: Verdicts) -> bool:
    points = columns_with(paired, Role.POINTS, Role.OPPONENT_POINTS)
    return set(columns_with(other, Role.SCORES)) <= set(points)


def _is_mirrored(survey: Survey, paired: Verdicts, player: int) -> bool:
    """Whether every opponent has a row of their own, so that nobody is lost without them."""
    own = Counter(survey.names(player))
    others = [c for c in columns_with(paired, Role.PLAYER, Role.OPPONENT) if c != player]
    return (
        len(others) == 1 and (own - Counter(survey.names(others[0]))).total() <= own.total() // 10
    )


def _fit(sums: list[int]) -> bool:
    return are_manches(sums, 0.65)


def _with_names(
    survey: Survey, known: Verdicts, player: int, scores: Scores
) -> tuple[Reading, list[int]]:
    """Long or turned, and what the manches then add up to."""
    if columns_with(known, Role.SCORES):
        known = {c: v for c, v in known.items() if v.chosen or v.role is not Role.POINTS}
        turned = turned_columns(survey, known, scores)
        return (Layout.TURNED, turned), column_sums(survey, turned)
    if scores == "totals" and not columns_with(known, Role.POINTS):
        known = known | _only_totals(survey, known)
    runs = Runs(survey, known, player)
    turned = turned_columns(survey, known, scores)
    names = [name for name in survey.names(player) if name]
    sums = column_sums(survey, turned) if len(set(names)) == len(names) > 1 else []
    long = dict(known)
    if Role.POINTS in _roles(known) or not (_fit(sums) or _numbered(survey, turned) > 1):
        long |= points_by_source(survey, known, runs)
        if Role.POINTS not in _roles(long) and len(runs.rows) >= FEWEST_MANCHES:
            long |= points_by_content(survey, known, runs)
    if points := columns_with(long, Role.POINTS):
        runs.place_counters(long)
        return (Layout.LONG, long), runs.sums(points[0])[1]
    return (Layout.TURNED, turned), sums


def _only_totals(survey: Survey, known: Verdicts) -> Verdicts:
    """A player and a total in each row, and no numbered columns that it adds up."""
    if sum(map(has_digit, survey.headings.values())) > 1:
        return {}
    totals = [column for column in columns_with(known, Role.TOTAL) if not known[column].chosen]
    return dict.fromkeys(totals, Verdict(Role.POINTS, said.BY_HEADING))


def _without_names(survey: Survey, known: Verdicts, scores: Scores) -> Reading:
    """Wide, unless a column of names makes another layout add up better."""
    points = columns_with(known, Role.POINTS)
    plain = {c: v for c, v in known.items() if v.chosen or c not in points}
    wide, sums = wide_columns(survey, plain, scores)
    sides = columns_with(wide, Role.SCORES)
    wide_fits = len(sides) > 1 and are_manches(sums) and Role.POINTS not in _roles(wide)
    texts = [c for c in name_columns(survey, known) if _fills_every_row(survey, c)]
    texts = [column for column in texts if len(survey.cells[column]) > 1]
    for column in texts[:_MOST_NAMES]:
        (layout, named), its = _with_names(survey, known | {column: said.NAMES}, column, scores)
        fits = _fit(its)
        if layout is Layout.LONG:
            better = sum(map(Runs(survey, known, column).varies, sides[:_MOST_SIDES])) < 2
        else:
            better = fits and has_capitals(survey, column) and _numbered(survey, named) > 1
        if (fits and (better or not wide_fits)) or (points and better):
            rivals = [c for c in texts if c != column and _is_as_good(survey, c, column)]
            return layout, named | dict.fromkeys(rivals, said.PERHAPS_NAMES)
        if fits or (not wide_fits and has_capitals(survey, column)):
            wide[column] = said.PERHAPS_NAMES
    if points and sides and (len(sides) < 2 or max(sums, default=0) < FEWEST_LIKELY):
        wide |= {column: known[column] for column in points if column not in wide}
    return Layout.WIDE, wide


def _roles(verdicts: Verdicts) -> set[Role]:
    return {verdict.role for verdict in verdicts.values()}


def _numbered(survey: Survey, turned: Verdicts) -> int:
    return sum(has_digit(survey.heading(column)) for column in columns_with(turned, Role.SCORES))


def _is_as_good(survey: Survey, rival: int, column: int) -> bool:
    as_written = has_capitals(survey, rival) >= has_capitals(survey, column)
    return as_written and len(survey.cells[rival]) >= len(survey.cells[column])


def _fills_every_row(survey: Survey, column: int) -> bool:
    rows = [row for row in survey.rows if len(row) > 1]
    return sum(column in row for row in rows) >= 0.9 * len(rows)


def _unused(survey: Survey, column: int) -> Verdict:
    if not survey.heading(column):
        return said.NO_HEADING
    if column not in survey.numeric:
        return said.TEXT
    return said.COUNTS if claimed_role(survey, column) is Role.LEFT_OUT else said.NO_USE
