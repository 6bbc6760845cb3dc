"""The columns of a row per player."""

from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.manche_sums import are_manches
from games.transfer.sheets.roles.survey import Survey, has_digit
from games.transfer.sheets.roles.verdicts import (
    ROW_SUM,
    SHARES_POINTS,
    Verdict,
    Verdicts,
    columns_with,
)
from games.transfer.sheets.roles.wide_columns import unclaimed_numbers
from scoring.phrases import phrase
from scoring.points import FEWEST_LIKELY, MOST_LIKELY

_MOST_SUMS = 3


def turned_columns(survey: Survey, known: Verdicts, scores: Scores) -> Verdicts:
    """Where several headings have a number in them, only those are manches."""
    numbered = {column for column, text in survey.headings.items() if has_digit(text)}
    numbers = unclaimed_numbers(survey, known)
    manches = [column for column in numbers if len(numbered) < 2 or column in numbered]
    verdicts = known | dict.fromkeys(manches, SHARES_POINTS)
    for column in sorted(numbers, key=lambda c: -_sum(survey, c))[:_MOST_SUMS]:
        if _adds_up(survey, column, [c for c in manches if c != column], scores):
            manches = [other for other in manches if other != column]
            verdicts.pop(column, None)
            if not columns_with(verdicts, Role.TOTAL):
                verdicts[column] = ROW_SUM
    if len(numbered) < 2 and len(manches) > 2:
        verdicts |= {c: _doubt(survey, c) for c in manches if _is_odd(survey, c, manches, scores)}
    return verdicts


def column_sums(survey: Survey, verdicts: Verdicts) -> list[int]:
    """What each manche gives, if the columns are manches or else their running totals."""
    sums = [_sum(survey, column) for column in columns_with(verdicts, Role.SCORES)]
    rises = [after - before for before, after in zip([0, *sums], sums, strict=False)]
    return rises if are_manches(rises) else sums


def _sum(survey: Survey, column: int) -> int:
    return sum(filter(None, survey.numbers(column)))


def _adds_up(survey: Survey, column: int, others: list[int], scores: Scores) -> bool:
    """A last running total may happen to be the sum of two before it, but not of three.

    A manche may be the others' sum in most rows by chance, so a numbered one must be in all.
    """
    if len(others) < 2 or scores == "running":
        return False
    rows = list(zip(*map(survey.numbers, others), strict=True))
    rise = _sum(survey, others[1]) - _sum(survey, others[0])
    if len(others) == 2 and rise >= FEWEST_LIKELY and all((a or 0) <= (b or 0) for a, b in rows):
        return False
    totals = [sum(filter(None, row)) for row in rows]
    share = 1 if has_digit(survey.heading(column)) else patterns.MOST_ROWS
    return patterns.equal_to(survey.numbers(column), totals, share) > patterns.FORETOLD


def _is_odd(survey: Survey, column: int, manches: list[int], scores: Scores) -> bool:
    """A rank, the same stake for all, or a sum that no manche gives while most others do."""
    numbers = [value for value in survey.numbers(column) if value is not None]
    if len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1)):
        return True
    usual = are_manches([_sum(survey, other) for other in manches[:10]], 0.6)
    return scores != "totals" and usual and not FEWEST_LIKELY <= sum(numbers) <= MOST_LIKELY - 12


def _doubt(survey: Survey, column: int) -> Verdict:
    warning = phrase(
        "It is read as a manche, but may be a counter, a sum or a stake. If so, leave it out.",
        option=survey.option(column, Role.LEFT_OUT),
    )
    return Verdict(Role.SCORES, phrase("may be no manche"), warning, doubtful=True)
