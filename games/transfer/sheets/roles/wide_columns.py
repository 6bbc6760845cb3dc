"""The columns of a row per manche."""

from collections.abc import Container
from itertools import product

from games.transfer.sheets.headings import is_total_label, mentions, role_of
from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.counters import Lineups, place_counters
from games.transfer.sheets.roles.headed import claimed_role
from games.transfer.sheets.roles.manche_sums import are_manches
from games.transfer.sheets.roles.missed_players import missed_player
from games.transfer.sheets.roles.players import find_players, perhaps_no_player
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import (
    COUNTS,
    ROW_SUM,
    SHARES_POINTS,
    Verdict,
    Verdicts,
    columns_with,
)
from scoring.names import fold
from scoring.phrases import phrase

_WIPS = ("wip", "wips", "wippen")
_PERHAPS_NOBODY = Verdict(
    Role.SCORES,
    phrase("may be no player"),
    phrase("Its heading is read as a player's name, but speaks of points. Are the names missing?"),
    doubtful=True,
)


def unclaimed_numbers(survey: Survey, verdicts: Verdicts) -> list[int]:
    """The columns of numbers whose heading could be a name."""
    names = {fold(text) for text in survey.headings.values()}
    return [
        column
        for column in sorted(survey.numeric - verdicts.keys())
        if (heading := survey.heading(column))
        and not claimed_role(survey, column)
        and not _totals_another(heading, names)
    ]


def wide_columns(survey: Survey, known: Verdicts, scores: Scores) -> tuple[Verdicts, list[int]]:
    """The verdicts, and what each row's scores add up to."""
    certain = columns_with(known, Role.SCORES)
    numbers = unclaimed_numbers(survey, known)
    found, sums = find_players(survey, numbers, certain, scores)
    if (vouched := _in_the_total(survey, known | found, numbers)) is not None:
        numbers.remove(vouched)
        found, sums = find_players(survey, numbers, [*certain, vouched], scores)
        found[vouched] = SHARES_POINTS
    verdicts = known | found
    for column in [column for column, verdict in found.items() if verdict is ROW_SUM]:
        if len(columns_with(verdicts, Role.TOTAL)) > 1:
            del verdicts[column]
    if scores != "totals":
        verdicts |= missed_player(survey, verdicts)
    for column in [c for c, verdict in found.items() if verdict is SHARES_POINTS]:
        if mentions(survey.heading(column), Role.POINTS):
            verdicts[column] = _PERHAPS_NOBODY
            break
    for column in columns_with(found, Role.SCORES):
        if fold(survey.heading(column)) in _WIPS:
            verdicts[column] = perhaps_no_player(survey, column)
    return verdicts, sums


def place_wide_counters(survey: Survey, verdicts: Verdicts) -> None:
    sides = set(columns_with(verdicts, Role.SCORES, Role.POINTS, Role.OPPONENT_POINTS))
    names = columns_with(verdicts, Role.PLAYER, Role.OPPONENT)
    lineups: Lineups = {
        index: frozenset(fold(row.get(c, "")) for c in names) if names else frozenset(playing)
        for index, row in enumerate(survey.rows)
        if (playing := row.keys() & sides)
    }
    place_counters(survey, verdicts, spare_counters(survey, verdicts), lineups)


def spare_counters(survey: Survey, verdicts: Verdicts) -> list[int]:
    """The columns that count and have no role yet. They are given the verdict that says so."""
    spare = [
        column
        for column in sorted(survey.numeric)
        if verdicts.get(column, COUNTS) is COUNTS
        and patterns.counting(survey.numbers(column), survey.lines).counts
    ]
    verdicts |= dict.fromkeys(spare, COUNTS)
    return spare


def _in_the_total(survey: Survey, verdicts: Verdicts, numbers: list[int]) -> int | None:
    """A player's scores may count up by chance, but the sheet's own total includes them."""
    players = columns_with(verdicts, Role.SCORES)
    spare = [column for column in numbers if verdicts.get(column) is COUNTS]
    for total, column in product(columns_with(verdicts, Role.TOTAL), spare):
        rows = zip(*map(survey.numbers, [*players, column]), strict=True)
        sums = [sum(filter(None, row)) for row in rows]
        if are_manches(sums) and patterns.equal_to(survey.numbers(total), sums):
            return column
    return None


def _totals_another(heading: str, names: Container[str]) -> bool:
    """As `Total Anne` does beside `Anne`."""
    words = fold(heading).split()
    rest = [word for word in words if role_of(word) is not Role.TOTAL]
    return is_total_label(heading) or (len(rest) < len(words) and " ".join(rest) in names)
