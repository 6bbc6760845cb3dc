"""What the templates in `play/ways/` draw: the fields as they were left, and problems by cause."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.display.pack_grid import draw_pack
from games.display.sides import Side, sides_of
from games.display.speech import voice
from games.ledger.state import MatchState
from games.play.entry_forms import Values, first
from scoring.cards import Card
from scoring.entries import Way
from scoring.problems import Part, Problem

_PARTS_SHOWN = {
    Way.COUNT: {Part.CARDS, Part.SUIT, Part.POINT_CARDS, Part.REST, Part.WIPS},
    Way.PILES: {Part.WIPS},
}


class Note(NamedTuple):
    severity: str
    text: str
    line: int | None = None


class Row(NamedTuple):
    """A choice among the sides: each with whether it is chosen."""

    name: str
    choices: list[tuple[Side, bool]]
    card: Card | None = None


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

    @cached_property
    def notes(self) -> dict[str, list[Note]]:
        """By the part of the form that they stand beside, or else under `general`."""
        say, shown = voice(self.state).say, _PARTS_SHOWN.get(self.way, set())
        notes: dict[str, list[Note]] = {str(part): [] for part in (*Part, "general")}
        for problem in self.problems:
            where = str(problem.part) if problem.part in shown else "general"
            notes[where].append(Note(problem.severity, say(problem.message), problem.line))
        return notes

    @property
    def only_warnings(self) -> bool:
        return bool(self.problems) and not any(problem.is_error for problem in self.problems)

    @property
    def text(self) -> str:
        return next(iter(self.values.get("text", ())), "")

    def most_cards(self) -> Row:
        return self._row("most-cards")

    def most_suit(self) -> Row:
        return self._row("most-suit")

    def rest(self) -> Row:
        return self._row("rest")

    def point_cards(self) -> list[Row]:
        return [self._row(f"owner-{card.code}", card) for card in self.state.rules.point_cards]

    @cached_property
    def numbers(self) -> dict[str, list[tuple[Side, str]]]:
        parts = (Part.CARDS, Part.SUIT, Part.WIPS, Part.POINTS)
        return {
            str(part): [(side, first(self.values, f"{part}-{side.number}")) for side in self.sides]
            for part in parts
        }

    def has_numbers(self) -> bool:
        return any(text for part in ("cards", "suit") for _side, text in self.numbers[part])

    @cached_property
    def showing(self) -> int:
        """The side whose pile was being tapped."""
        shown = first(self.values, "showing")
        return next((side.number for side in self.sides[:-1] if str(side.number) == shown), 0)

    def piles(self) -> list[tuple[Side, SafeString]]:
        """A grid for each side but the last, which takes the rest."""
        faulty = {card for problem in self.problems for card in problem.cards}
        return [
            (
                side,
                draw_pack(
                    self.state.seating.pack,
                    name=f"pile-{side.number}",
                    chosen=self.values.get(f"pile-{side.number}", ()),
                    marked=faulty,
                ),
            )
            for side in self.sides[:-1]
        ]

    def _row(self, name: str, card: Card | None = None) -> Row:
        chosen = self.values.get(name, ())
        return Row(name, [(side, str(side.number) in chosen) for side in self.sides], card)
