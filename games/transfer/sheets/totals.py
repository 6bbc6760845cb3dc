"""Checks the sums that a sheet states."""

from collections import Counter
from collections.abc import Hashable, Sequence

from games.transfer.sheets.drafts import DraftManche, DraftMatch, Side, StatedTotal
from games.transfer.sheets.report import Report
from scoring.phrases import phrase

_EVERYONE = None


def check_totals(
    totals: Sequence[StatedTotal], matches: Sequence[DraftMatch], report: Report
) -> None:
    """A total may cover a match, a day, all since the last total, all so far, or everything."""
    for match in matches:
        _check_unlabelled(match, report)
    if not totals:
        return
    marks = [
        (mark, manche, index)
        for index, match in enumerate(matches)
        for manche in match
        for mark in manche.marks
    ]
    marks.sort(key=lambda item: item[0].line, reverse=True)
    complete: Counter[tuple[Side | None, Hashable]] = Counter()
    for mark, manche, index in marks:
        for who in (mark.side, _EVERYONE):
            for scope in (index, manche.place.day, "sheet"):
                complete[who, scope] += mark.points
    so_far: Counter[tuple[Side | None, Hashable]] = Counter()
    latest: dict[Side | None, tuple[DraftManche, int]] = {}
    for total in totals:
        while marks and marks[-1][0].line <= total.line:
            mark, manche, index = marks.pop()
            for who in (mark.side, _EVERYONE):
                latest[who] = manche, index
                for span in (index, "sheet", "since"):
                    so_far[who, span] += mark.points
        who = total.side
        sums = [complete[who, "sheet"], so_far[who, "sheet"], so_far.pop((who, "since"), 0)]
        if who in latest:
            manche, index = latest[who]
            sums[:0] = complete[who, index], so_far[who, index], complete[who, manche.place.day]
        if total.manche and who is _EVERYONE:
            own = total.manche.marks
            row = [sum(mark.written for mark in own), sum(mark.points for mark in own)]
            sums = row + sums
        if total.value not in sums:
            message = phrase(
                "The total says {stated}, but the scores add up to {sum}. The scores are kept.",
                stated=f"{total.value:g}",
                sum=sums[0],
            )
            report.guess(total.line, total.column, message)


def _check_unlabelled(match: DraftMatch, report: Report) -> None:
    if len(match) < 3:
        return
    sums: Counter[Side] = Counter()
    for manche in match[:-1]:
        for mark in manche.marks:
            sums[mark.side] += mark.points
    last = match[-1]
    if all(mark.points == sums[mark.side] for mark in last.marks):
        message = phrase(
            "These scores are the sums of those before them, but are read as a manche. If they "
            "are totals, write “Total” beside them."
        )
        report.guess(last.line, last.marks[0].column, message)
