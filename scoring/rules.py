"""Rule sets, and the ways in which a match can end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from scoring.cards import ACES, TEN_OF_DIAMONDS, Card, Suit


class Ties(StrEnum):
    NOBODY = "nobody"
    SPLIT = "split"
    ONE_EACH = "one-each"


class Wip(StrEnum):
    LONE_CARD = "lone-card"
    ANY_CLEARING = "any-clearing"


class Moves(StrEnum):
    SIMPLE = "simple"
    SUMS = "sums"
    DOUBLES = "doubles"


_YES_NO = {"yes": True, "no": False}

SETTINGS: Mapping[str, Mapping[str, Any]] = {
    "suit": {suit.value: suit for suit in (Suit.HEARTS, Suit.SPADES)},
    "ties": {ties.value: ties for ties in Ties},
    "wip": {wip.value: wip for wip in Wip},
    "cancel-wips": _YES_NO,
    "last-deal-wips": _YES_NO,
    "moves": {moves.value: moves for moves in Moves},
    "must-hold": _YES_NO,
}
"""Each setting's stable name, and its values by their stable names."""
_WORDS = {name: {value: word for word, value in words.items()} for name, words in SETTINGS.items()}


@dataclass(frozen=True, slots=True)
class Rules:
    """A preset with any changed settings. The defaults are the classic rules."""

    preset: str = "classic"
    suit: Suit = Suit.HEARTS
    ties: Ties = Ties.NOBODY
    wip: Wip = Wip.LONE_CARD
    cancel_wips: bool = True
    last_deal_wips: bool = True
    moves: Moves = Moves.SIMPLE
    must_hold: bool = False

    @property
    def two(self) -> Card:
        return Card(2, self.suit)

    @property
    def point_cards(self) -> tuple[Card, ...]:
        return (TEN_OF_DIAMONDS, self.two, *ACES)

    def settings(self) -> dict[str, str]:
        """Every setting by its stable names, as in `{"cancel-wips": "yes", ...}`."""
        return {name: words[self._value(name)] for name, words in _WORDS.items()}

    def changes(self) -> dict[str, str]:
        """The settings that differ from the preset."""
        preset = PRESETS[self.preset].settings()
        return {name: word for name, word in self.settings().items() if word != preset[name]}

    def changed(self, settings: Mapping[str, str]) -> Self:
        """These rules with other settings. An unknown name or value is a `KeyError`."""
        values = {name.replace("-", "_"): SETTINGS[name][word] for name, word in settings.items()}
        return replace(self, **values)

    def _value(self, name: str) -> object:
        return getattr(self, name.replace("-", "_"))


CLASSIC = Rules()
FLEMISH = Rules(
    preset="flemish",
    suit=Suit.SPADES,
    ties=Ties.SPLIT,
    wip=Wip.ANY_CLEARING,
    cancel_wips=False,
    last_deal_wips=False,
    moves=Moves.DOUBLES,
    must_hold=True,
)
PRESETS = {rules.preset: rules for rules in (CLASSIC, FLEMISH)}


class Until(StrEnum):
    OPEN = "open"
    MANCHES = "manches"
    POINTS = "points"
    WINS = "wins"


@dataclass(frozen=True, slots=True)
class End:
    """When a match is over: `End()` when the players say so, or `End(Until.POINTS, 21)`."""

    until: Until = Until.OPEN
    target: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """The inverse of `str`. Anything else is a `ValueError`."""
        target, _, until = text.rpartition(" ")
        return cls(Until(until), int(target or 0))

    def __str__(self) -> str:
        return "open" if self.until is Until.OPEN else f"{self.target} {self.until}"


OPEN = End()
