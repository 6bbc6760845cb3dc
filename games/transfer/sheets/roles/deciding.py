"""Chooses the layout that the cells fit, and gives every column its verdict."""

from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles import verdicts as said
from games.transfer.sheets.roles.date_column import find_dates
from games.transfer.sheets.roles.game_column import find_game
from games.transfer.sheets.roles.headed import claimed_role
from games.transfer.sheets.roles.long_or_turned import (
    Reading,
    add_up,
    long_or_turned,
    numbered_manches,
)
from games.transfer.sheets.roles.manche_sums import are_manches
from games.transfer.sheets.roles.name_columns import (
    has_capitals,
    name_columns,
    says_names,
)
from games.transfer.sheets.roles.opponents import doubted_opponents, is_better_paired
from games.transfer.sheets.roles.paired_columns import paired_columns
from games.transfer.sheets.roles.runs import Runs
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import Layout, Verdict, Verdicts, columns_with
from games.transfer.sheets.roles.wide_columns import place_wide_counters, wide_columns
from scoring.points import FEWEST_LIKELY

_MOST_NAMES, _MOST_SIDES = 4, 20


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
    paired = found if columns_with(found, Role.POINTS) else {}
    if len(names) > 1 or columns_with(known, Role.OPPONENT, Role.OPPONENT_POINTS):
        return Layout.PAIRED, paired or known
    if names:
        (layout, verdicts), sums = long_or_turned(survey, known, names[0], scores)
        if paired and is_better_paired(survey, paired, verdicts, sums):
            return Layout.PAIRED, paired
        return layout, doubted_opponents(survey, found, verdicts) | verdicts
    if paired:
        return Layout.PAIRED, paired
    layout, verdicts = _without_names(survey, known, scores)
    return layout, found | verdicts


def _without_names(survey: Survey, known: Verdicts, scores: Scores) -> Reading:
    """Wide, unless a column of names makes another layout add up better."""
    points = columns_with(known, Role.POINTS)
    plain = {c: v for c, v in known.items() if v.chosen or c not in points}
    wide, sums = wide_columns(survey, plain, scores)
    sides = columns_with(wide, Role.SCORES)
    wide_fits = len(sides) > 1 and are_manches(sums) and not columns_with(wide, Role.POINTS)
    texts = [c for c in name_columns(survey, known) if _fills_every_row(survey, c)]
    texts = [column for column in texts if len(survey.cells[column]) > 1]
    for column in texts[:_MOST_NAMES]:
        (layout, named), its = long_or_turned(survey, known | {column: said.NAMES}, column, scores)
        fits = add_up(its)
        if layout is Layout.LONG:
            better = sum(map(Runs(survey, known, column).varies, sides[:_MOST_SIDES])) < 2
        else:
            better = fits and has_capitals(survey, column) and numbered_manches(survey, named) > 1
            fits |= bool(its and sides) and all(survey.heading(c).isdecimal() for c in sides)
        if (fits and (better or not wide_fits)) or (points and better):
            rivals = [c for c in texts if c != column and _is_as_good(survey, c, column)]
            return layout, named | dict.fromkeys(rivals, said.PERHAPS_NAMES)
        if (
            fits
            or says_names(survey.heading(column))
            or (not wide_fits and has_capitals(survey, column))
        ):
            wide[column] = said.PERHAPS_NAMES
    if points and sides and (len(sides) < 2 or max(sums, default=0) < FEWEST_LIKELY):
        wide |= {column: known[column] for column in points if column not in wide}
    return Layout.WIDE, wide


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
