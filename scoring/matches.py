"""Judges a whole match, and says where it stands."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from scoring import limits
from scoring.entries import Manche, Record, Status
from scoring.hauls import on_top
from scoring.judge import UNPLAYABLE, judge_manche
from scoring.phrases import phrase
from scoring.problems import Code, Problem, Severity, has_error
from scoring.ranks import shared_ranks
from scoring.rules import End, Rules, Until
from scoring.scores import Outcome, Score, Standing, Verdict
from scoring.seating import Seating
from scoring.totals import judge_totals


def standing_of(
    scores: Sequence[Score | None], sides: int, end: End, stated: Status | None
) -> Standing:
    """Every complete manche counts, even one that was played after the end was reached.

    A stated status stands, except that a match without a complete manche is never finished.
    """
    complete = [score for score in scores if score]
    totals = tuple(sum(score.points[side] for score in complete) for side in range(sides))
    outright = [score.winners[0] for score in complete if len(score.winners) == 1]
    wins = tuple(map(outright.count, range(sides)))
    merits = list(zip(wins if end.until is Until.WINS else totals, totals, strict=True))
    ranks = shared_ranks(merits)
    reached = _is_reached(end, len(complete), totals, wins)
    if not complete:
        status = Status.ABANDONED if stated is Status.ABANDONED else Status.PLAYING
    elif stated:
        status = stated
    elif scores[-1] and (reached or end.until is Until.OPEN):
        status = Status.FINISHED
    else:
        status = Status.PLAYING
    return Standing(status, totals, wins, ranks, reached)


def judge_match(
    record: Record, *, judge: Callable[[Manche, Seating, Rules], Verdict] = judge_manche
) -> Outcome:
    """`judge` lets a caller who judges a match again and again remember its verdicts."""
    problems: list[Problem] = []
    scores: list[Score | None] = [None] * len(record.manches)
    if refusal := _refusal(record):
        problems.append(refusal)
    elif record.totals is not None:
        return judge_totals(record, record.totals)
    else:
        for index, manche in enumerate(record.manches):
            verdict = judge(manche, record.seating, record.rules)
            scores[index] = verdict.score
            problems += (_placed(problem, index, len(scores)) for problem in verdict.problems)
    if record.status is Status.FINISHED and not any(scores) and not has_error(problems):
        message = phrase("A match cannot be finished before one of its manches is complete.")
        problems.insert(0, Problem(Code.BAD_HEADER, message))
    standing = standing_of(scores, len(record.seating.sides), record.end, record.status)
    return Outcome(tuple(problems), tuple(scores), standing)


def _is_reached(end: End, manches: int, totals: Sequence[int], wins: Sequence[int]) -> bool:
    if end.until is Until.OPEN or not manches:
        return False
    if end.until is Until.MANCHES:
        return manches >= end.target
    race = totals if end.until is Until.POINTS else wins
    return len(on_top(race)) == 1 and max(race) >= end.target


def _refusal(record: Record) -> Problem | None:
    if not record.seating.is_playable or len(record.players) != record.seating.players:
        return UNPLAYABLE
    if len(record.manches) > limits.MANCHES:
        message = phrase(
            "A match has at most {most} manches, and this one has {count}.",
            most=limits.MANCHES,
            count=len(record.manches),
        )
        return Problem(Code.TOO_LARGE, message, manche=limits.MANCHES)
    return None


def _placed(problem: Problem, index: int, manches: int) -> Problem:
    if problem.code is Code.UNFINISHED_MANCHE and index < manches - 1:
        message = phrase(
            "Manche {number} is not finished, yet another follows it. Complete it, "
            "enter it in another way, or remove it.",
            number=index + 1,
        )
        return replace(problem, manche=index, message=message, severity=Severity.ERROR)
    return replace(problem, manche=index)
