"""Checks a manche that is entered as bare points."""

from scoring import limits
from scoring.claims import impossible, misfit
from scoring.entries import Points
from scoring.hauls import on_top
from scoring.phrases import SideName, phrase
from scoring.problems import Code, Part, Problem, Severity
from scoring.scores import Score, Verdict
from scoring.seating import Seating

FEWEST_LIKELY, MOST_LIKELY = 7, 30


def judge_points(entry: Points, seating: Seating) -> Verdict:
    if problem := misfit((len(entry.points),), None, seating):
        return Verdict((problem,), None)
    errors = tuple(
        _bad_score(side, score)
        for side, score in enumerate(entry.points)
        if score not in range(limits.POINTS + 1)
    )
    if errors:
        return Verdict(errors, None)
    points = tuple(score or 0 for score in entry.points)
    return Verdict(_doubts(sum(points)), Score(points, on_top(points)))


def _bad_score(side: int, score: int | None) -> Problem:
    if score is None:
        message = phrase("There is no score for {side}. Give 0 for none.", side=SideName(side))
    else:
        message = phrase(
            "The score of {side} must be a whole number from 0 to {most}.",
            side=SideName(side),
            most=limits.POINTS,
        )
    return impossible(message, Part.POINTS, side)


def _doubts(total: int) -> tuple[Problem, ...]:
    if total < FEWEST_LIKELY:
        message = phrase(
            "The scores add up to {total}, but the point cards alone are worth {least}.",
            total=total,
            least=FEWEST_LIKELY,
        )
    elif total > MOST_LIKELY:
        message = phrase(
            "The scores add up to {total}, and a manche hardly ever gives more than {most}. "
            "Is this a slip, or the total of a whole match?",
            total=total,
            most=MOST_LIKELY,
        )
    else:
        return ()
    return (Problem(Code.UNLIKELY_COUNT, message, Severity.WARNING, part=Part.POINTS),)
