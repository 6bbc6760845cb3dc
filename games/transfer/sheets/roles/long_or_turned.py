"""Beside one column of names: a row per score, or a row per player."""

from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles import verdicts as said
from games.transfer.sheets.roles.long_columns import (
    FEWEST_MANCHES,
    points_by_content,
    points_by_source,
)
from games.transfer.sheets.roles.manche_sums import are_manches
from games.transfer.sheets.roles.runs import Runs
from games.transfer.sheets.roles.survey import Survey, has_digit
from games.transfer.sheets.roles.turned_columns import column_sums, turned_columns
from games.transfer.sheets.roles.verdicts import Layout, Verdict, Verdicts, columns_with

Reading = tuple[Layout, Verdicts]


def add_up(sums: list[int]) -> bool:
    return are_manches(sums, 0.65)


def long_or_turned(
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
    if columns_with(known, Role.POINTS) or not (
        add_up(sums) or numbered_manches(survey, turned) > 1
    ):
        long |= points_by_source(survey, known, runs)
        if not columns_with(long, Role.POINTS) and len(runs.rows) >= FEWEST_MANCHES:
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


def numbered_manches(survey: Survey, turned: Verdicts) -> int:
    return sum(has_digit(survey.heading(column)) for column in columns_with(turned, Role.SCORES))
