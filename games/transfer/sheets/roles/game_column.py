"""Finds a column that names the game, which is no match however it is headed."""

from difflib import get_close_matches
from functools import lru_cache

from games.transfer.sheets.cells import is_fault
from games.transfer.sheets.report import shown
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.survey import Survey, has_digit
from games.transfer.sheets.roles.verdicts import Verdict, Verdicts, columns_with
from scoring.names import fold
from scoring.phrases import phrase

_MOST_GAMES = 10
_SPELLINGS = ("wippen", "wip")
_DITTOS = ("idem", "id", "dito", "ditto", "same", '"', "''", ",,", "〃")
_NAMES_THE_GAME = phrase("names the game")


@lru_cache
def is_wippen(text: str) -> bool:
    """Also with a slip of the pen."""
    return "wippen" in fold(text) or bool(get_close_matches(fold(text), _SPELLINGS, cutoff=0.85))


@lru_cache
def is_ditto(text: str) -> bool:
    return fold(text).rstrip(".") in _DITTOS


def find_game(survey: Survey, verdicts: Verdicts) -> None:
    if columns_with(verdicts, Role.GAME):
        return
    for column in survey.filled:
        games, known = survey.cells[column], verdicts.get(column)
        if known and (known.chosen or known.role is not Role.MATCH):
            continue
        if len(games) > _MOST_GAMES or any(has_digit(text) or is_fault(text) for text in games):
            continue
        others = [text for text in games if not is_wippen(text)]
        if len(others) == len(games):
            if known and len(set(map(fold, games))) == 1 and _days(survey, verdicts) > 2:
                warning = phrase("It says the same on every day, so it is left out.")
                verdicts[column] = Verdict(Role.LEFT_OUT, _NAMES_THE_GAME, warning)
        elif known or not others:
            verdicts[column] = Verdict(Role.GAME, _NAMES_THE_GAME)
            return
        elif all(survey.texts(column)) and any(fold(text) == "wippen" for text in games):
            warning = phrase(
                "It also says “{cell}”, and those rows are read too. If they are of another "
                "game, choose that this column names the game.",
                cell=shown(others[0]),
                option=survey.option(column, Role.GAME),
            )
            verdicts[column] = Verdict(Role.LEFT_OUT, _NAMES_THE_GAME, warning, doubtful=True)


def _days(survey: Survey, verdicts: Verdicts) -> int:
    return len(set(survey.days(columns_with(verdicts, Role.DATE))))
