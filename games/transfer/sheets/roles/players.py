"""Tells the players' columns from the other numbers in a row per manche."""

from collections.abc import Sequence

from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles.manche_sums import (
    are_alike,
    are_manches,
    are_surely_manches,
    classic_surprise,
    spread,
)
from games.transfer.sheets.roles.running_columns import running_columns
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import COUNTS, ROW_SUM, SHARES_POINTS, Verdict, Verdicts
from games.transfer.sheets.roles.weighing import NO_PLAYER, Others, Weighing
from scoring import limits
from scoring.phrases import phrase

_SURE = 7.5
"""The evidence that it takes to leave a column out. With less it stays a player, in doubt."""

_COUNTED_ROWS = 5
_DOUBT = 3.5
_MOST_AMOUNTS = 3
_FEWEST_ROWS, _MANY_ROWS, _BEYOND_CHANCE = 4, 7, 20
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
    for column in weighing.suspects:
        if verdicts[column] is SHARES_POINTS and _is_like_a_stake(weighing, column, others):
            verdicts[column] = _perhaps_no_player(survey, column)
    return verdicts, weighing.sums(others)


def _both_sums(weighing: Weighing, column: int, others: Others) -> tuple[list[int], list[int]]:
    """The manches in which the column has a number: without it, and with it."""
    rows = zip(
        weighing.numbers[column],
        weighing.sums(others | {column}),
        weighing.sums(others - {column}),
        strict=True,
    )
    pairs = [(less, more) for value, less, more in rows if value is not None and (less or more)]
    return [less for less, _ in pairs], [more for _, more in pairs]


def _evens_out(without: list[int], within: list[int]) -> bool:
    """A player gains what the others lose, so the sums are more even with the column."""
    return bool(within) and are_alike(within) and spread(within) < 0.6 * spread(without)


def _numbers_the_rows(weighing: Weighing, column: int, others: Others) -> bool:
    counting = weighing.counting[column]
    return (
        counting.rises >= _COUNTED_ROWS - 1
        and not (counting.repeats or counting.restarts or counting.slips)
        and None not in weighing.numbers[column]
        and not _evens_out(*_both_sums(weighing, column, others))
    )


def _judge(
    survey: Survey, weighing: Weighing, column: int, others: Others, scores: Scores
) -> Verdicts:
    without, within = _both_sums(weighing, column, others)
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
        counts = pattern == weighing.counting[column].evidence
        return {column: COUNTS if counts else _PLAYER_COUNT}
    fits = scores != "totals" and are_manches(without)
    if fits and sure and _is_surely_extra(weighing, column, others):
        return {column: _no_player(survey, column)}
    alike = len(without) >= _MANY_ROWS and are_alike(without)
    if (evens_out and len(within) >= _MANY_ROWS) or not (pattern > NO_PLAYER or fits or alike):
        return {}
    # If any of several columns could go, the sums are merely high.
    if evidence < (_SURE if rivals else _DOUBT):
        return {}
    return {doubted: _perhaps_no_player(survey, doubted) for doubted in (column, *rivals[:2])}


def _is_surely_extra(weighing: Weighing, column: int, others: Others) -> bool:
    """Under generous house rules, the rest of a few rows may add up to 11 by chance."""
    without, within = _both_sums(weighing, column, others)
    amounts = set(weighing.numbers[column]) - {None}
    like_a_stake = 0 not in amounts and len(amounts) <= max(_MOST_AMOUNTS, len(without) // 3)
    fewest = _FEWEST_ROWS if like_a_stake else _BEYOND_CHANCE
    no_scores = sum(value > limits.POINTS for value in weighing.numbers[column] if value)
    return (
        (len(without) >= fewest or no_scores > max(1, len(without) // 4))
        and are_surely_manches(without)
        and classic_surprise(without) < classic_surprise(within)
        and not _is_a_table(weighing, others)
    )


def _is_like_a_stake(weighing: Weighing, column: int, others: Others) -> bool:
    """Never absent, never 0, one of a few amounts, and not needed for the manches to add up."""
    amounts = set(weighing.numbers[column])
    if len(weighing.numbers[column]) < _MANY_ROWS:
        return False
    if len(amounts) > _MOST_AMOUNTS or amounts & {None, 0}:
        return False
    without, within = _both_sums(weighing, column, others)
    return (
        len(without) >= _MANY_ROWS
        and are_manches(without)
        and classic_surprise(without) < classic_surprise(within)
    )


def _is_a_table(weighing: Weighing, others: Others) -> bool:
    """Whether the columns to leave out share a manche's points too, as a second table would."""
    rest = frozenset(weighing.suspects) - others
    unexplained = [column for column in others if not weighing.pattern(column, others)]
    return len(unexplained) > 1 and are_manches(weighing.sums(rest))


def _no_player(survey: Survey, column: int) -> Verdict:
    warning = phrase(
        "The manches add up without it, so it is left out. If it is a player, choose that it "
        "holds a player's scores.",
        option=survey.option(column, Role.SCORES),
    )
    return Verdict(Role.LEFT_OUT, phrase("the manches add up without it"), warning)


def _perhaps_no_player(survey: Survey, column: int) -> Verdict:
    warning = phrase(
        "It is read as a player, but may be a counter, a sum or a stake. If so, leave it out.",
        option=survey.option(column, Role.LEFT_OUT),
    )
    return Verdict(Role.SCORES, phrase("may be no player"), warning, doubtful=True)
