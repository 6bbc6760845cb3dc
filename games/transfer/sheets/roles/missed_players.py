"""A column that is not read as a player, though the manches only add up with it."""

from games.transfer.sheets.headings import role_of
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles import patterns
from games.transfer.sheets.roles.manche_sums import are_manches, are_more_even
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import Verdict, Verdicts, columns_with
from scoring.phrases import phrase

_MOST_TRIED = 8
_NEEDED = phrase("the manches only add up with it")


def missed_player(survey: Survey, verdicts: Verdicts) -> Verdicts:
    """Someone may be called Dag or Som, or be left out by a choice made for another sheet."""
    players = [survey.numbers(column) for column in columns_with(verdicts, Role.SCORES)]
    chosen = {column for column, verdict in verdicts.items() if verdict.chosen}
    left_out = chosen.intersection(columns_with(verdicts, Role.LEFT_OUT))
    headed = {column for column in survey.numeric - chosen if role_of(survey.heading(column))}
    for column in sorted(headed | (left_out & survey.numeric))[:_MOST_TRIED] if players else ():
        if not _is_needed(survey, column, players):
            continue
        if column in left_out:
            warning = phrase("It is left out as chosen, but the manches only add up with it.")
            return {column: Verdict(Role.LEFT_OUT, _NEEDED, warning, doubtful=True, chosen=True)}
        warning = phrase(
            "The manches only add up with it, so it is read as a player in spite of its heading.",
            option=survey.option(
                column, verdicts[column].role if column in verdicts else Role.LEFT_OUT
            ),
        )
        return {column: Verdict(Role.SCORES, _NEEDED, warning, doubtful=True)}
    return {}


def _is_needed(survey: Survey, column: int, players: list[list[int | None]]) -> bool:
    numbers = survey.numbers(column)
    rows = [row for row in zip(numbers, *players, strict=True) if row[0] is not None]
    without = [sum(filter(None, row[1:])) for row in rows]
    within = [sum(filter(None, row)) for row in rows]
    return (
        len(rows) > 1
        and any(without)
        and are_manches(within)
        and not are_manches(without)
        and are_more_even(within, without)
        and not patterns.counting(numbers, survey.lines).counts
    )
