"""Tells the players' columns from the other numbers in a row per manche."""

from collections.abc import Sequence

from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles.manche_sums import (
    are_alike,
    are_manches,
    are_more_even,
)
from games.transfer.sheets.roles.running_columns import running_columns
from games.transfer.sheets.roles.stakes import MANY_ROWS, is_like_a_stake, is_surely_extra
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import COUNTS, ROW_SUM, SHARES_POINTS, Verdict, Verdicts
from games.transfer.sheets.roles.weighing import NO_PLAYER, Others, Weighing
from scoring.phrases import phrase

_SURE = 7.5
"""The evidence that it takes to leave a column out. With less it stays a player, in doubt."""

_COUNTED_ROWS, _FEWEST_PLAYER_COUNTS = 5, 4
_DOUBT = 3.5
_RUNNING_TOTAL = Verdict(
    Role.LEFT_OUT,
    phrase("is a running total of another column"),
    phrase("It is a running total of another column, so it is left out."),
)
_PLAYER_COUNT = Verdict(
    Role.LEFT_OUT,
    phrase("is the number of players"),
    phrase("It is the number of players in its row, so it is left out."),
)


def find_players(
    survey: Survey, columns: Sequence[int], certain: Sequence[int], scores: Scores
) -> tuple[Verdicts, list[int]]:
    """A verdict for each of `columns`, and what the players' scores add up to in each row."""
    verdicts = dict.fromkeys(running_columns(survey, columns), _RUNNING_TOTAL)
    columns = [column for column in columns if column not in verdicts]
    weighing = Weighing(survey, columns, certain, scores)
    others = weighing.best() if len(columns) + len(certain) > 2 else frozenset()
    others |= {c for c in weighing.suspects if _numbers_the_rows(weighing, c, others)}
    verdicts |= dict.fromkeys(columns, SHARES_POINTS)
    for column in sorted(others):
        verdicts |= _judge(survey, weighing, column, others, scores)
    if any(verdicts[column] is ROW_SUM for column in others):
        # The sheet's own sum passes these over, which settles the doubt.
        verdicts |= {c: _no_player(survey, c) for c in others if verdicts[c].doubtful}
    for column in weighing.suspects:
        if verdicts[column] is SHARES_POINTS and is_like_a_stake(weighing, column, others):
            verdicts[column] = perhaps_no_player(survey, column)
    return verdicts, weighing.sums(others)


def _evens_out(without: list[int], within: list[int]) -> bool:
    """A player gains what the others lose, so the sums are more even with the column."""
    return bool(within) and are_alike(within) and are_more_even(within, without)


def _numbers_the_rows(weighing: Weighing, column: int, others: Others) -> bool:
    counting = weighing.counting[column]
    return (
        counting.rises >= _COUNTED_ROWS - 1
        and not (counting.repeats or counting.restarts or counting.slips)
        and None not in weighing.numbers[column]
        and not _evens_out(*weighing.both_sums(column, others))
    )


def _judge(
    survey: Survey, weighing: Weighing, column: int, others: Others, scores: Scores
) -> Verdicts:
    without, within = weighing.both_sums(column, others)
    here = weighing.surprise(others)
    evidence = weighing.surprise(others - {column}) - here + NO_PLAYER
    rivals = [
        rival
        for rival in weighing.suspects
        if rival not in others and weighing.surprise(others ^ {column, rival}) < here + NO_PLAYER
    ]
    evens_out = _evens_out(without, within)
    sure = evidence >= _SURE and not rivals and not evens_out
    pattern = weighing.pattern(column, others)
    if _numbers_the_rows(weighing, column, others):
        return {column: COUNTS}
    if pattern and sure and all(without) and (pattern >= _SURE or are_manches(without)):
        if pattern == weighing.adds_up(column, others):
            return {column: ROW_SUM}
        if pattern == weighing.counting[column].evidence:
            return {column: COUNTS}
        if len(without) >= _FEWEST_PLAYER_COUNTS:
            return {column: _PLAYER_COUNT}
    fits = scores != "totals" and are_manches(without)
    if fits and sure and is_surely_extra(weighing, column, others):
        return {column: _no_player(survey, column)}
    alike = len(without) >= MANY_ROWS and are_alike(without)
    if (evens_out and len(within) >= MANY_ROWS) or not (pattern > NO_PLAYER or fits or alike):
        return {}
    # If any of several columns could go, the sums are merely high.
    if evidence < (_SURE if rivals else _DOUBT):
        return {}
    return {doubted: perhaps_no_player(survey, doubted) for doubted in (column, *rivals[:2])}


def _no_player(survey: Survey, column: int) -> Verdict:
    warning = phrase(
        "The manches add up without it, so it is left out. If it is a player, choose that it "
        "holds a player's scores.",
        option=survey.option(column, Role.SCORES),
    )
    return Verdict(Role.LEFT_OUT, phrase("the manches add up without it"), warning)


def perhaps_no_player(survey: Survey, column: int) -> Verdict:
    warning = phrase(
        "It is read as a player, but may be a counter, a sum or a stake. If so, leave it out.",
        option=survey.option(column, Role.LEFT_OUT),
    )
    return Verdict(Role.SCORES, phrase("may be no player"), warning, doubtful=True)
