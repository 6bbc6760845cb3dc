"""The score sheet of a record that belongs to no club."""

from typing import NamedTuple

from games.selectors.lines import LAST_MOVES, Line, Share
from games.sides import SHORTEN_FROM, Side, shortened
from games.wording import end_in_words, rules_in_words
from scoring.entries import Log, Record, Status
from scoring.explain import explain, remarks
from scoring.phrases import Phrase, SideName, counted, phrase
from scoring.scores import Outcome, Score, Standing
from scoring.seating import Seating


class Sheet(NamedTuple):
    """`names` and `seating` let it stand in for a match's state in `match/breakdown.html`."""

    title: str
    terms: str
    names: tuple[str, ...]
    seating: Seating
    totals: list[Share]
    lines: list[Line]
    result: Phrase


def sheet_of(record: Record, outcome: Outcome) -> Sheet:
    names = [" + ".join(side) for side in record.sides]
    shorts = shortened(names) if len(names) >= SHORTEN_FROM else names
    sides = [Side(number, name, shorts[number], ()) for number, name in enumerate(names)]
    standing = outcome.standing
    return Sheet(
        title=record.title,
        terms=f"{rules_in_words(record.rules)} · {end_in_words(record.end)}",
        names=record.players,
        seating=record.seating,
        totals=[
            Share(side, total, side.number in standing.winners, ())
            for side, total in zip(sides, standing.totals, strict=True)
        ],
        lines=[_line(record, sides, index, score) for index, score in enumerate(outcome.scores)],
        result=_result(standing),
    )


def _line(record: Record, sides: list[Side], index: int, score: Score | None) -> Line:
    manche, shares = record.manches[index], []
    if score:
        reasons = explain(score, record.rules)
        shares = [
            Share(side, points, side.number in score.winners, why)
            for side, points, why in zip(sides, score.points, reasons, strict=True)
        ]
    return Line(
        number=index + 1,
        key="",
        manche=manche,
        dealer=record.players[manche.dealer],
        shares=shares,
        remarks=remarks(score, record.rules) if score else (),
        problems=(),
        moves=manche.entry.moves[-LAST_MOVES:] if isinstance(manche.entry, Log) else (),
    )


def _result(standing: Standing) -> Phrase:
    if standing.status is Status.PLAYING:
        return phrase("The match is not over yet.")
    if standing.status is Status.ABANDONED:
        return phrase("The match was abandoned.")
    winners = tuple(map(SideName, standing.winners))
    return counted("Winner: {sides}", "Winners: {sides}", len(winners), sides=winners)
