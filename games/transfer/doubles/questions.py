"""A file's match that may be one of the club's, and what the user says about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from games.ledger.packing import Packed
from games.transfer.doubles.facts import Facts
from games.transfer.doubles.shelf import Held


class Kind(StrEnum):
    DOUBLE = "double"
    CHANGE = "change"


class Answer(StrEnum):
    LEAVE = "leave"
    TAKE = "take"
    ADD = "add"


ANSWERS = {Kind.DOUBLE: (Answer.LEAVE, Answer.ADD), Kind.CHANGE: tuple(Answer)}


class Note(StrEnum):
    """A double's are reasons. A change's are what taking it would do beyond the scores."""

    HIDDEN = "hidden"
    RECUT = "recut"
    LOSES_DETAIL = "loses-detail"
    LOSES_MANCHES = "loses-manches"
    CORRECTED = "corrected"
    EVENING = "evening"
    IN_PLAY = "in-play"
    OTHER_NAMES = "other-names"


class Question(NamedTuple):
    """`place` is the match's line, or `12.2` for the second of several that begin in line 12.

    For a change, `sides` has the file's side for each of the club's. One that `redates` changes
    nothing else.
    """

    kind: Kind
    place: str
    match: Packed
    held: Held
    facts: Facts
    notes: tuple[Note, ...] = ()
    sides: tuple[int, ...] = ()
    redates: bool = False


@dataclass(frozen=True)
class Answers:
    """By place, and else for all of a kind. A change that has notes is only taken by its place."""

    doubles: Answer = Answer.LEAVE
    changes: Answer = Answer.LEAVE
    each: Mapping[str, Answer] = field(default_factory=dict)

    def to(self, question: Question) -> Answer:
        own = self.each.get(question.place)
        return own if own in ANSWERS[question.kind] else self.to_its_kind(question)

    def to_its_kind(self, question: Question) -> Answer:
        if question.kind is Kind.DOUBLE:
            return self.doubles
        return Answer.LEAVE if question.notes and self.changes is Answer.TAKE else self.changes
