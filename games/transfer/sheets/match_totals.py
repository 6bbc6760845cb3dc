"""Notices a sheet whose rows hold whole matches, and says how to have them read so."""

from collections.abc import Sequence

from games.transfer.sheets.drafts import DraftMatch
from games.transfer.sheets.report import Report
from games.transfer.sheets.results import Scores
from scoring.phrases import phrase
from scoring.points import MOST_LIKELY


def suggest_totals(matches: Sequence[DraftMatch], scores: Scores, report: Report) -> None:
    """Of running totals, only a match's first row should be as small as a manche."""
    rows = [row for match in matches for row in (match[:1] if scores == "running" else match)]
    large = [row for row in rows if sum(mark.written for mark in row.marks) > MOST_LIKELY]
    if 2 * len(large) <= len(rows):
        return
    message = phrase(
        "Most scores here are too large for one manche. If they are the totals of whole matches, "
        "choose that a row holds the totals of a whole match.",
        option=("scores", "totals"),
    )
    report.advise(large[0].line, message)
