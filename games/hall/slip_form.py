"""A round's form of slips: each table's boxes, and what still stands in a slip's way."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.display.speech import voice
from games.hall.slips import has_boxes_for, judge
from games.hall.typed_slips import LEAVE, TAKE, Seen, Typed
from games.ledger.loading import Stored
from games.models import Match
from scoring.entries import Status


class Box(NamedTuple):
    """`saved` is the side's total as the table has it, from a phone or an earlier slip."""

    name: str
    label: str
    text: str
    saved: str
    error: str = ""


@dataclass
class TableFields:
    """It `waits` while it holds a slip that is neither saved nor left out."""

    number: int
    match: Match
    state: str
    seen: Seen
    boxes: list[Box]
    entered: str = ""
    waits: bool = False
    errors: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    slip: str = ""
    take: str = ""
    leave: str = ""

    @property
    def is_emptied(self) -> bool:
        return not any(box.text for box in self.boxes)


class Stray(NamedTuple):
    """A slip whose table is gone, or has another number of sides."""

    number: int
    slip: str


class SlipForm:
    """Made after saving, so whatever was typed and differs from its table is still to be done."""

    def __init__(self, tables: Mapping[int, Stored], typed: Mapping[int, Typed]) -> None:
        placed = {
            number: one
            for number, one in typed.items()
            if number in tables and has_boxes_for(tables[number].state, len(one.texts))
        }
        self.tables = [_fields(n, stored, placed.get(n)) for n, stored in tables.items()]
        self.strays = [Stray(n, _as_typed(one)) for n, one in typed.items() if n not in placed]
        self.waiting = [table for table in self.tables if table.waits]

    @property
    def is_settled(self) -> bool:
        return not (self.waiting or self.strays)

    @property
    def without_result(self) -> list[TableFields]:
        return [t for t in self.tables if t.boxes and t.match.status == Match.Status.PLAYING]

    @property
    def focus(self) -> str:
        """The first box that is wrong or asked about; else the first of a table with no result."""
        for table in self.waiting:
            return next((box for box in table.boxes if box.error), table.boxes[0]).name
        return "" if self.strays else next((t.boxes[0].name for t in self.without_result), "")


def _fields(number: int, stored: Stored, typed: Typed | None) -> TableFields:
    old, seen = stored.state, Seen.of(stored.state)
    saved = [str(total) if old.has_score else "" for total in old.outcome.standing.totals]
    boxes = [
        Box(f"total-{number}-{side}", *box)
        for side, box in enumerate(zip(seen.names, seen.texts, saved, strict=True))
        if not old.hidden
    ]
    table = TableFields(number, stored.match, _state(stored), seen, boxes)
    if old.has_score and not old.hidden:
        table.entered = _listed(zip(seen.names, saved, strict=True))
    if typed and _stands_in_the_way(table, stored, typed):
        table.waits, table.slip = True, _as_typed(typed)
        # What the typist saw stays with the slip, or a second save would pass unasked.
        table.seen = typed.seen._replace(names=seen.names) if table.questions else typed.seen
        table.boxes = [
            box._replace(text=text, error=error)
            for box, text, error in zip(boxes, typed.texts, typed.errors, strict=True)
        ]
    return table


def _stands_in_the_way(table: TableFields, stored: Stored, typed: Typed) -> bool:
    """Notes on the table what does."""
    if (slip := typed.slip) is None:
        return True
    verdict, say = judge(stored.state, slip), voice(stored.state).say
    if verdict.errors:
        table.errors = list(map(say, verdict.errors))
        return True
    if verdict.state == stored.state or typed.answer == LEAVE + verdict.mark:
        return False
    table.questions = list(map(say, verdict.questions))
    table.take, table.leave = TAKE + verdict.mark, LEAVE + verdict.mark
    if not table.questions:
        table.errors = [_("This table changed while its slip was being saved. Save it again.")]
    return True


def _state(stored: Stored) -> str:
    state = stored.state
    if state.hidden:
        return _("Hidden")
    if state.status is Status.ABANDONED:
        return _("Abandoned")
    if state.status is Status.FINISHED:
        return _("From a slip") if state.totals else _("Finished")
    if state.manches:
        return _("Manche %(number)s") % {"number": state.complete_manches + 1}
    return ""


def _as_typed(typed: Typed) -> str:
    return _listed(zip_longest(typed.seen.names, typed.texts, fillvalue=""))


def _listed(totals: Iterable[tuple[str, str]]) -> str:
    return " · ".join(f"{name}\u00a0{total or '–'}".strip() for name, total in totals)
