"""Whether a second column of names holds the opponents."""

from collections import Counter

from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.long_or_turned import (
    add_up,
    numbered_manches,
)
from games.transfer.sheets.roles.name_columns import (
    says_names,
    share_names,
)
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import Verdict, Verdicts, columns_with
from scoring.phrases import phrase

_PERHAPS_OPPONENTS = Verdict(
    Role.LEFT_OUT,
    phrase("may hold the opponents' names"),
    phrase("It is left out, but may hold the opponents' names. If so, choose that it does."),
    doubtful=True,
)


def is_better_paired(survey: Survey, paired: Verdicts, other: Verdicts, sums: list[int]) -> bool:
    """A long sheet may name each row's opponent too, and a turned one each player's club."""
    (player,) = columns_with(other, Role.PLAYER)
    second, *rest = (c for c in columns_with(paired, Role.PLAYER, Role.OPPONENT) if c != player)
    names = [name for name in survey.names(player) if name]
    varied = len(survey.cells[second]) == len(names) or share_names(survey, (player, second))
    if not columns_with(other, Role.POINTS) and len(set(names)) < len(names):
        return True
    if not add_up(sums):
        return varied or len(set(names)) == 1 or says_names(survey.heading(second))
    if columns_with(other, Role.POINTS) and _is_mirrored(survey, paired, player):
        return False
    if not _uses_the_scores(paired, other):
        return False
    if any(says_names(survey.heading(column)) for column in (second, *rest)):
        return True
    return varied and len(names) > 2 and numbered_manches(survey, other) < 2


def doubted_opponents(survey: Survey, paired: Verdicts, other: Verdicts) -> Verdicts:
    """`other` is the reading that won, and `paired` the one that lost, or only its doubts."""
    (player,) = columns_with(other, Role.PLAYER)
    if _is_mirrored(survey, paired, player) or numbered_manches(survey, other) > 1:
        return {}
    if not (names := columns_with(paired, Role.PLAYER, Role.OPPONENT)):
        return dict.fromkeys(paired, _PERHAPS_OPPONENTS)
    return dict.fromkeys(names, _PERHAPS_OPPONENTS) if _uses_the_scores(paired, other) else {}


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
