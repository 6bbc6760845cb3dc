"""A manche as a line of the score sheet, with the reason for every point."""

from collections.abc import Sequence
from typing import NamedTuple

from games.display.sides import Side, sides_of
from games.ledger.state import MatchState, verdict_on
from scoring.entries import Log, Manche, Move, Points, Record
from scoring.explain import Reason, explain, remarks
from scoring.phrases import Phrase
from scoring.problems import Code, Problem
from scoring.scores import Score

LAST_MOVES = 6


class Share(NamedTuple):
    side: Side
    points: int
    won: bool
    reasons: Sequence[Reason]


class Line(NamedTuple):
    """An unfinished log has no shares, and shows its last `moves`."""

    number: int
    key: str
    manche: Manche
    dealer: str
    shares: Sequence[Share]
    remarks: Sequence[Phrase]
    problems: Sequence[Problem]
    moves: Sequence[Move]

    def is_bare(self) -> bool:
        return isinstance(self.manche.entry, Points)

    def is_log(self) -> bool:
        return isinstance(self.manche.entry, Log)


def line_for(state: MatchState, index: int, manche: Manche) -> Line:
    """How a manche would stand on the sheet, whether or not it has been saved."""
    verdict = verdict_on(manche, state.seating, state.rules)
    return line_of(state.record, sides_of(state), index, manche, verdict.score, verdict.problems)


def line_of(
    record: Record,
    sides: Sequence[Side],
    index: int,
    manche: Manche,
    score: Score | None,
    problems: Sequence[Problem] = (),
    key: str = "",
) -> Line:
    shares = []
    if score:
        reasons = explain(score, record.rules)
        shares = [
            Share(side, points, side.number in score.winners, why)
            for side, points, why in zip(sides, score.points, reasons, strict=True)
        ]
    return Line(
        number=index + 1,
        key=key,
        manche=manche,
        dealer=record.players[manche.dealer],
        shares=shares,
        remarks=remarks(score, record.rules) if score else (),
        problems=[
            problem
            for problem in problems
            if problem.manche in (None, index) and problem.code is not Code.UNFINISHED_MANCHE
        ],
        moves=manche.entry.moves[-LAST_MOVES:] if isinstance(manche.entry, Log) else (),
    )
