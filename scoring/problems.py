"""Faults as values: a code, a place and the facts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from scoring.cards import Card
from scoring.phrases import Phrase, Sentences


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Code(StrEnum):
    UNREADABLE_LINE = "unreadable_line"
    UNKNOWN_CARD = "unknown_card"
    AMBIGUOUS_CARD = "ambiguous_card"
    BAD_HEADER = "bad_header"
    UNKNOWN_PLAYER = "unknown_player"
    BAD_TABLE = "bad_table"
    WRONG_TURN = "wrong_turn"
    DUPLICATE_CARD = "duplicate_card"
    NOT_ON_TABLE = "not_on_table"
    ILLEGAL_CAPTURE = "illegal_capture"
    ILLEGAL_BUILD = "illegal_build"
    MISSING_CARDS = "missing_cards"
    IMPOSSIBLE_COUNT = "impossible_count"
    UNFINISHED_MANCHE = "unfinished_manche"
    IRREGULAR_MOVE = "irregular_move"
    UNBACKED_BUILD = "unbacked_build"
    UNLIKELY_COUNT = "unlikely_count"
    TOO_LARGE = "too_large"
    BAD_SHEET = "bad_sheet"
    SHEET_GUESS = "sheet_guess"


class Part(StrEnum):
    """The part of an entry that is at fault, so that a form can show the problem beside it."""

    TABLE = "table"
    CARDS = "cards"
    SUIT = "suit"
    POINT_CARDS = "point_cards"
    REST = "rest"
    WIPS = "wips"
    POINTS = "points"


@dataclass(frozen=True, slots=True)
class Problem:
    """`manche`, `move` and `side` count from 0; `line` is a file's line or row, from 1."""

    code: Code
    message: Phrase | Sentences
    severity: Severity = Severity.ERROR
    line: int | None = None
    manche: int | None = None
    move: int | None = None
    side: int | None = None
    part: Part | None = None
    cards: tuple[Card, ...] = ()

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.is_error for problem in problems)
