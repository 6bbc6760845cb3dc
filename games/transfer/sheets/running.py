"""Recognises running totals, and turns them into each manche's points."""

from collections.abc import Sequence
from itertools import pairwise

from games.transfer.sheets.drafts import DraftManche, DraftMatch
from games.transfer.sheets.report import Report
from games.transfer.sheets.results import Scores
from scoring.phrases import phrase

LEAST_POINTS = 7


def settle_scores(matches: Sequence[DraftMatch], scores: Scores, report: Report) -> Scores:
    """What the scores are taken for: `auto` still, if no match has a second manche."""
    if scores == "auto":
        fits = [_fits(*step) for match in matches for step in pairwise(match) if _is_sound(*step)]
        if not fits:
            return "auto"
        scores = "running" if 2 * sum(fits) > len(fits) else "each"
        if scores == "running":
            message = phrase(
                "The scores keep rising, so they are read as running totals. If each is one "
                "manche's points, choose that a row holds one manche.",
                option=("scores", "each"),
            )
            report.guess(matches[0][0].line, "", message)
    if scores == "running":
        for match in matches:
            for before, after in pairwise(match):
                _subtract(before, after, report)
        for earlier, later in pairwise(matches):
            if earlier[-1].sides == later[0].sides and _fits(earlier[-1], later[0]):
                message = phrase(
                    "A new match starts here, but its running totals seem to carry on from the "
                    "last one. They are read as starting from 0."
                )
                report.guess(later[0].line, later[0].marks[0].column, message)
    return scores


def _is_sound(*manches: DraftManche) -> bool:
    return all(mark.sound for manche in manches for mark in manche.marks)


def _fits(before: DraftManche, after: DraftManche) -> bool:
    old = {mark.side: mark.written for mark in before.marks}
    rises = [mark.written - old[mark.side] for mark in after.marks]
    return min(rises) >= 0 and sum(rises) >= LEAST_POINTS


def _subtract(before: DraftManche, after: DraftManche, report: Report) -> None:
    old = {mark.side: mark for mark in before.marks}
    for mark in after.marks:
        earlier = old[mark.side]
        mark.points = max(0, mark.written - earlier.written) if earlier.sound else 0
        if mark.sound and earlier.sound and mark.written < earlier.written:
            message = phrase(
                "The running total falls from {before} to {after}. Correct it, mark where a new "
                "match starts, or choose that a row holds one manche.",
                option=("scores", "each"),
                before=earlier.written,
                after=mark.written,
            )
            report.error(mark.line, mark.column, message)
            mark.sound = False
