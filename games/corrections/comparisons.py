"""Two versions of a manche, or of a match's details, side by side in a player's words."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from difflib import SequenceMatcher
from operator import attrgetter
from typing import NamedTuple, Protocol

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display.sides import Side, sides_of
from games.display.speech import voice
from games.display.wording import (
    WAYS,
    played_in_words,
    terms_in_words,
)
from games.ledger.state import MatchState, verdict_on
from scoring.cards import Card
from scoring.conversions import as_piles
from scoring.entries import Log, Manche, Move, Piles
from scoring.names import side_name
from scoring.rules import End, Rules
from scoring.scores import Haul
from scoring.seating import Seating

MOST_MOVES = 4
MOST_CARDS = 8


class Share(NamedTuple):
    """A side's part of a manche. `cards` are its point cards, and any that changed piles."""

    side: Side
    points: int | None
    facts: str = ""
    cards: tuple[Card, ...] = ()


class Version(NamedTuple):
    """`opening` and `moves` hold only what sets a log apart from the other version."""

    way: str
    dealer: str
    shares: list[Share]
    length: int | None
    opening: tuple[Card, ...]
    moves: list[tuple[int, Move]]
    more_moves: int


class Difference(NamedTuple):
    label: str
    old: str
    new: str


class Detailed(Protocol):
    @property
    def names(self) -> tuple[str, ...]: ...
    @property
    def seating(self) -> Seating: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def end(self) -> End: ...
    @property
    def played(self) -> datetime | date | None: ...
    @property
    def title(self) -> str: ...
    @property
    def note(self) -> str: ...


def version_of(state: MatchState, manche: Manche, other: Manche | None = None) -> Version:
    score = verdict_on(manche, state.seating, state.rules).score
    shares = [Share(side, score.points[side.number] if score else None) for side in sides_of(state)]
    if score and (haul := score.haul):
        gained = _gained(state, manche, other)
        shares = [
            share._replace(
                facts=", ".join(_facts(haul, side, state.rules)),
                cards=tuple(dict.fromkeys(haul.point_cards[side] + gained[side])),
            )
            for side, share in enumerate(shares)
        ]
    entry, rival = manche.entry, other and other.entry
    opening: tuple[Card, ...] = ()
    moves = []
    if isinstance(entry, Log) and isinstance(rival, Log):
        opening = entry.table if set(entry.table) != set(rival.table) else ()
        moves = [(at + 1, entry.moves[at]) for at in moves_not_in(entry.moves, rival.moves)]
    return Version(
        way=str(WAYS[entry.way]),
        dealer=state.names[manche.dealer],
        shares=shares,
        length=len(entry.moves) if isinstance(entry, Log) and not score else None,
        opening=opening,
        moves=moves[:MOST_MOVES],
        more_moves=len(moves[MOST_MOVES:]),
    )


def moves_not_in(moves: Sequence[Move], others: Sequence[Move]) -> list[int]:
    runs = SequenceMatcher(None, moves, others).get_opcodes()
    return [
        at for kind, start, stop, *_rest in runs if kind != "equal" for at in range(start, stop)
    ]


_DETAILS = attrgetter("played", "title", "note", "end", "rules", "names", "seating")


def differences(old: Detailed, new: Detailed) -> list[Difference]:
    if _DETAILS(old) == _DETAILS(new):
        return []
    pairs = zip(_details(old), _details(new), strict=True)
    found = [Difference(label, was, now) for (label, was), (_label, now) in pairs if was != now]
    if _partners(old) != _partners(new):
        found.append(Difference(_("Sides"), _sides(old), _sides(new)))
    return found


def totals_in_words(state: MatchState) -> str:
    sides = zip(state.record.sides, state.outcome.standing.totals, strict=True)
    return ", ".join(f"{side_name(names)} {total}" for names, total in sides)


def _details(match: Detailed) -> Iterator[tuple[str, str]]:
    yield _("Date"), played_in_words(match.played)
    yield _("Title"), match.title
    yield _("Note"), match.note
    yield from terms_in_words(match.end, match.rules)
    yield _("Seats"), ", ".join(match.names)


def _partners(match: Detailed) -> set[frozenset[str]]:
    sides = (side for side in match.seating.sides if len(side) > 1)
    return {frozenset(match.names[seat] for seat in side) for side in sides}


def _sides(match: Detailed) -> str:
    return ", ".join(side_name(match.names[seat] for seat in side) for side in match.seating.sides)


def _facts(haul: Haul, side: int, rules: Rules) -> Iterator[str]:
    suit = voice().say(rules.suit)
    if haul.cards:
        count = haul.cards[side]
        yield ngettext("%(count)d card", "%(count)d cards", count) % {"count": count}
    elif side in haul.most_cards:
        yield _("Most cards")
    if haul.suit:
        yield f"{haul.suit[side]} × {rules.suit.symbol}"
    elif side in haul.most_suit:
        yield _("Most %(suit)s") % {"suit": suit}
    if count := haul.wips[side]:
        yield ngettext("%(count)d wip", "%(count)d wips", count) % {"count": count}


def _gained(state: MatchState, manche: Manche, other: Manche | None) -> list[tuple[Card, ...]]:
    """The cards in each pile that the other version puts in another."""
    if other and isinstance(manche.entry, Piles) and isinstance(other.entry, Piles):
        mine, theirs = (as_piles(m, state.seating, state.rules) for m in (manche, other))
        if mine and theirs:
            return [
                tuple(card for card in pile if card not in rival)[:MOST_CARDS]
                for pile, rival in zip(mine.piles, theirs.piles, strict=True)
            ]
    return [()] * len(state.seating.sides)
