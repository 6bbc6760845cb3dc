"""Numbers that follow no pattern: only the game can tell that they are no scores."""

from games.transfer.sheets.roles.manche_sums import (
    are_manches,
    are_surely_manches,
    classic_surprise,
)
from games.transfer.sheets.roles.weighing import Others, Weighing
from scoring import limits

_MOST_AMOUNTS = 3
MANY_ROWS = 7
_FEWEST_ROWS, _BEYOND_CHANCE = 4, 20


def is_surely_extra(weighing: Weighing, column: int, others: Others) -> bool:
    """Under generous house rules, the rest of a few rows may add up to 11 by chance."""
    without, within = weighing.both_sums(column, others)
    amounts = set(weighing.numbers[column]) - {None}
    like_a_stake = 0 not in amounts and len(amounts) <= (len(without) + 1) // 2
    fewest = _FEWEST_ROWS if like_a_stake else _BEYOND_CHANCE
    no_scores = sum(value > limits.POINTS for value in weighing.numbers[column] if value)
    return (
        (len(without) >= fewest or no_scores > max(1, len(without) // 4))
        and are_surely_manches(without)
        and classic_surprise(without) < classic_surprise(within)
        and not _is_a_table(weighing, others)
    )


def is_like_a_stake(weighing: Weighing, column: int, others: Others) -> bool:
    """Never absent, never 0, one of a few amounts, and not needed for the manches to add up."""
    amounts = set(weighing.numbers[column])
    if len(weighing.numbers[column]) < MANY_ROWS:
        return False
    if len(amounts) > _MOST_AMOUNTS or amounts & {None, 0}:
        return False
    without, within = weighing.both_sums(column, others)
    return (
        len(without) >= MANY_ROWS
        and are_manches(without)
        and classic_surprise(without) < classic_surprise(within)
    )


def _is_a_table(weighing: Weighing, others: Others) -> bool:
    """Whether the columns to leave out share a manche's points too, as a second table would."""
    rest = frozenset(weighing.suspects) - others
    unexplained = [column for column in others if not weighing.pattern(column, others)]
    return len(unexplained) > 1 and are_manches(weighing.sums(rest))
