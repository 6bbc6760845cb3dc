"""What the templates in `play/ways/` draw: the fields as they were left, and their problems."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.display.drawing import AS_TEXT, card_name, faces
from games.display.pack_grid import draw_pack
from games.display.sides import Side, sides_of
from games.display.speech import voice
from games.ledger.state import MatchState
from games.play.entry_forms import Values, first
from scoring.entries import Way
from scoring.problems import Part, Problem


class Note(NamedTuple):
    severity: str
    text: str
    line: int | None = None


class Token(NamedTuple):
    """A point card in a side's band."""

    code: str
    name: str
    face: SafeString
    chosen: bool


class Band(NamedTuple):
    """One side's fields."""

    side: Side
    most_cards: bool
    most_suit: bool
    tokens: list[Token]
    rest: bool
    wips: str
    cards: str
    suit: str
    points: str


class Pile(NamedTuple):
    side: Side
    grid: SafeString
    showing: bool


class EntryLayout:
    def __init__(
        self,
        state: MatchState,
        way: Way,
        values: Values | None = None,
        problems: Sequence[Problem] = (),
    ) -> None:
        self.state, self.way, self.values, self.problems = state, way, values or {}, problems

    @cached_property
    def sides(self) -> list[Side]:
        return sides_of(self.state)

    def size(self) -> int:
        return len(self.sides)

    @cached_property
    def notes(self) -> list[Note]:
        say = voice(self.state).say
        return [Note(p.severity, say(p.message), p.line) for p in self.problems]

    @property
    def only_warnings(self) -> bool:
        return bool(self.problems) and not any(problem.is_error for problem in self.problems)

    @property
    def text(self) -> str:
        return next(iter(self.values.get("text", ())), "")

    def suit(self) -> str:
        return voice().say(self.state.rules.suit)

    def suit_symbol(self) -> str:
        return self.state.rules.suit.symbol + AS_TEXT

    @cached_property
    def bands(self) -> list[Band]:
        return [self._band(side) for side in self.sides]

    def has_numbers(self) -> bool:
        return any(band.cards or band.suit for band in self.bands)

    def last(self) -> Side:
        return self.sides[-1]

    def has_several_piles(self) -> bool:
        return len(self.sides) > 2

    @cached_property
    def piles(self) -> list[Pile]:
        """A grid for each side but the last, which takes the rest."""
        faulty = {card for problem in self.problems for card in problem.cards}
        sides, shown = self.sides[:-1], first(self.values, "showing")
        showing = next((side for side in sides if str(side.number) == shown), sides[0])
        return [
            Pile(
                side,
                draw_pack(
                    self.state.seating.pack,
                    name=f"pile-{side.number}",
                    chosen=self.values.get(f"pile-{side.number}", ()),
                    marked=faulty,
                ),
                side is showing,
            )
            for side in sides
        ]

    def _band(self, side: Side) -> Band:
        def has(name: str) -> bool:
            return str(side.number) in self.values.get(name, ())

        drawn = faces()
        tokens = [
            Token(card.code, card_name(card), drawn[card], has(f"owner-{card.code}"))
            for card in (self.state.rules.point_cards if self.way is Way.COUNT else ())
        ]
        parts = (Part.WIPS, Part.CARDS, Part.SUIT, Part.POINTS)
        numbers = [first(self.values, f"{part}-{side.number}") for part in parts]
        return Band(side, has("most-cards"), has("most-suit"), tokens, has("rest"), *numbers)
