"""The score sheet of a record that belongs to no club."""

from typing import NamedTuple

from games.display.sides import Side, shortened
from games.display.wording import end_in_words, rules_in_words
from games.play.sheet_lines import Line, Share, line_of
from scoring import limits
from scoring.entries import Record
from scoring.names import side_name
from scoring.phrases import Phrase
from scoring.report import result_of
from scoring.scores import Outcome
from scoring.seating import Seating


class Sheet(NamedTuple):
    """`names` and `seating` let it stand in for a match's state in `play/breakdown.html`."""

    title: str
    terms: str
    names: tuple[str, ...]
    seating: Seating
    totals: list[Share]
    lines: list[Line]
    result: Phrase

    @property
    def has_long_totals(self) -> bool:
        return any(total.points > limits.POINTS for total in self.totals)


def sheet_of(record: Record, outcome: Outcome) -> Sheet:
    names = [side_name(side) for side in record.sides]
    shorts = shortened(names)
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
        lines=[
            line_of(record, sides, index, record.manches[index], score)
            for index, score in enumerate(outcome.scores)
        ],
        result=result_of(standing),
    )
