"""Short names for what a user saw: a lineup, a manche, or a match's score or details.

Saves and drafts wait on phones with these in them, so the text that is hashed is a stored format.
It is spelt out here, field by field, and no change to a class can alter it. A new field belongs
in the text only where it differs from its default.
"""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime

from scoring.cards import Card
from scoring.entries import Claim, Count, Entry, Log, Manche, Move, Piles, Points
from scoring.rules import End, Rules
from scoring.seating import Seating


def lineup_version(spellings: Sequence[int], seating: Seating) -> str:
    return digest(f"({tuple(spellings)}, Seating(sides={seating.sides}))")


def manche_version(lineup: str, manche: Manche) -> str:
    return digest(f"({lineup!r}, {_manche(manche)})")


def score_version(lineup: str, manches: Iterable[Manche], totals: tuple[int, ...] | None) -> str:
    return digest(f"({lineup!r}, {_tuple(map(_manche, manches))}, {totals})")


def mark_of(manche: Manche) -> str:
    """Whatever its lineup. A form sends it to accept the warnings of this very manche."""
    return digest(_manche(manche))


def details_version(
    lineup: str, rules: Rules, end: End, played: datetime | date | None, title: str, note: str
) -> str:
    ending = f"End(until={_choice('Until', end.until)}, target={end.target})"
    when = played.astimezone(UTC) if isinstance(played, datetime) else played
    return digest(f"({lineup!r}, {_rules(rules)}, {ending}, {when!r}, {title!r}, {note!r})")


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def _rules(rules: Rules) -> str:
    return (
        f"Rules(preset={rules.preset!r}, suit={_choice('Suit', rules.suit)}, "
        f"ties={_choice('Ties', rules.ties)}, wip={_choice('Wip', rules.wip)}, "
        f"cancel_wips={rules.cancel_wips}, last_deal_wips={rules.last_deal_wips}, "
        f"moves={_choice('Moves', rules.moves)}, must_hold={rules.must_hold})"
    )


def _manche(manche: Manche) -> str:
    return f"Manche(dealer={manche.dealer}, entry={_entry(manche.entry)})"


def _entry(entry: Entry) -> str:
    match entry:
        case Log(table, moves):
            return f"Log(table={_cards(table)}, moves={_tuple(map(_move, moves))})"
        case Piles(piles, wips, rest):
            return f"Piles(piles={_tuple(map(_cards, piles))}, wips={wips}, rest={rest})"
        case Count(claims, wips, rest):
            return f"Count(claims={_tuple(map(_claim, claims))}, wips={wips}, rest={rest})"
        case Points(points):
            return f"Points(points={points})"


def _move(move: Move) -> str:
    return (
        f"Move(card={_card(move.card)}, action={_choice('Action', move.action)}, "
        f"targets={_cards(move.targets)}, total={move.total}, irregular={move.irregular})"
    )


def _claim(claim: Claim) -> str:
    return (
        f"Claim(cards={claim.cards}, suit={claim.suit}, most_cards={claim.most_cards}, "
        f"most_suit={claim.most_suit}, point_cards={_cards(claim.point_cards)})"
    )


def _cards(cards: Iterable[Card]) -> str:
    return _tuple(map(_card, cards))


def _card(card: Card) -> str:
    return f"Card(rank={card.rank}, suit={_choice('Suit', card.suit)})"


def _choice(kind: str, value: str) -> str:
    return f"<{kind}.{value.upper().replace('-', '_')}: '{value}'>"


def _tuple(items: Iterable[str]) -> str:
    listed = list(items)
    return f"({listed[0]},)" if len(listed) == 1 else f"({', '.join(listed)})"
