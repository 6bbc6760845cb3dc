"""The forms of a count, piles and points: posted fields to an entry, and an entry to its fields.

They decide nothing about the game. Whatever can be put into an entry goes to the judge.
"""

from collections.abc import Iterable, Mapping, Sequence

from games.ledger.refusals import Impossible, Refused
from games.ledger.state import MatchState
from scoring.cards import CARD_BY_CODE, Card
from scoring.entries import Claim, Count, Entry, Piles, Points, Way
from scoring.phrases import Phrase, phrase
from scoring.problems import Code, Part, Problem

Values = Mapping[str, Sequence[str]]

LONGEST_NUMBER = 6


class UnknownForm(Refused):
    def __init__(self) -> None:
        message = phrase("This form is not one of this page's. Reload the page and try again.")
        super().__init__("unknown_form", message)


def seat_in(text: str) -> int | None:
    return int(text[:2]) if text[:2].isdecimal() else None


def first(values: Values, name: str) -> str:
    return next(iter(values.get(name, ())), "").strip()


def read_entry(way: Way, values: Values, state: MatchState) -> Entry:
    """A field that holds no number, or no card, is `Impossible`."""
    sides = range(len(state.seating.sides))
    if way is Way.POINTS:
        return Points(tuple(_number(values, Part.POINTS, side) for side in sides))
    wips = tuple(_number(values, Part.WIPS, side) or 0 for side in sides)
    if way is Way.PILES:
        piles = tuple(read_cards(values.get(f"pile-{side}", ())) for side in sides)
        return Piles(piles, wips, rest=sides[-1])
    claims = tuple(
        Claim(
            cards=_number(values, Part.CARDS, side),
            suit=_number(values, Part.SUIT, side),
            most_cards=str(side) in values.get("most-cards", ()),
            most_suit=str(side) in values.get("most-suit", ()),
            point_cards=tuple(
                card
                for card in state.rules.point_cards
                if first(values, f"owner-{card.code}") == str(side)
            ),
        )
        for side in sides
    )
    rest = next((side for side in sides if first(values, "rest") == str(side)), None)
    return Count(claims, wips, rest)


def read_cards(codes: Iterable[str]) -> tuple[Card, ...]:
    try:
        return tuple(CARD_BY_CODE[code] for code in codes)
    except KeyError as error:
        raise unreadable(phrase("“{text}” is not a card.", text=error.args[0][:20])) from None


def unreadable(message: Phrase, *, side: int | None = None, part: Part | None = None) -> Impossible:
    problem = Problem(Code.UNREADABLE_LINE, message, side=side, part=part)
    return Impossible([problem])


def values_of(entry: Count | Piles | Points, state: MatchState) -> dict[str, list[str]]:
    """The fields that would be read as this entry."""
    pairs: list[tuple[str, object]] = []
    if isinstance(entry, Points):
        pairs += [(f"points-{side}", points) for side, points in enumerate(entry.points)]
    else:
        pairs += [(f"wips-{side}", wips) for side, wips in enumerate(entry.wips)]
    if isinstance(entry, Piles):
        pairs += _pile_pairs(entry, state.seating.pack)
    if isinstance(entry, Count):
        pairs.append(("rest", entry.rest))
        for side, claim in enumerate(entry.claims):
            pairs += [
                (f"cards-{side}", claim.cards),
                (f"suit-{side}", claim.suit),
                ("most-cards", side if claim.most_cards else None),
                ("most-suit", side if claim.most_suit else None),
                *((f"owner-{card.code}", side) for card in claim.point_cards),
            ]
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        if value is not None:
            values.setdefault(name, []).append(str(value))
    return values


def _pile_pairs(entry: Piles, pack: Sequence[Card]) -> list[tuple[str, object]]:
    """In the form it is always the last side that takes the rest."""
    owners = {card: side for side, pile in enumerate(entry.piles) for card in pile}
    last = len(entry.piles) - 1
    return [
        (f"pile-{side}", card.code)
        for card in pack
        if (side := owners.get(card, entry.rest)) not in (None, last)
    ]


def _number(values: Values, part: Part, side: int) -> int | None:
    text = first(values, f"{part}-{side}")
    if not text:
        return None
    if text.removeprefix("-").isdecimal() and len(text) <= LONGEST_NUMBER:
        return int(text)
    message = phrase("“{text}” is not a whole number from 0 to 99.", text=text[:20])
    raise unreadable(message, side=side, part=part)
