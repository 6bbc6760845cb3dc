"""Judges one manche, in whichever way it was entered."""

from scoring.counts import check_count
from scoring.entries import Count, Log, Manche, Piles, Points
from scoring.hauls import score_of
from scoring.logs import check_log
from scoring.phrases import phrase
from scoring.piles import check_piles
from scoring.points import judge_points
from scoring.problems import Code, Problem
from scoring.rules import Rules
from scoring.scores import Verdict
from scoring.seating import Seating

UNPLAYABLE = Problem(
    Code.BAD_HEADER, phrase("A match needs 2 to 6 players, in two or more sides of equal size.")
)


def judge_manche(manche: Manche, seating: Seating, rules: Rules) -> Verdict:
    """Its problems and, if it is complete and has no error, its score.

    An entry that does not suit the seating or the rules is a problem too, never an exception.
    """
    if not seating.is_playable:
        return Verdict((UNPLAYABLE,), None)
    if manche.dealer not in range(seating.players):
        message = phrase("The dealer of this manche is not at the table.")
        return Verdict((Problem(Code.UNKNOWN_PLAYER, message),), None)
    match manche.entry:
        case Points() as points:
            return judge_points(points, seating)
        case Log() as log:
            problems, haul = check_log(log, manche.dealer, seating, rules)
        case Piles() as piles:
            problems, haul = check_piles(piles, seating, rules)
        case Count() as count:
            problems, haul = check_count(count, seating, rules)
    return Verdict(tuple(problems), score_of(haul, rules) if haul else None)
