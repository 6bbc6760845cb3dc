"""Carries what an entry knows over to another way of entry."""

from typing import NamedTuple

from scoring.cards import Card
from scoring.entries import Claim, Count, Entry, Log, Manche, Piles, Points, Way
from scoring.hauls import point_cards_in
from scoring.judge import judge_manche
from scoring.logs import position_after
from scoring.rules import Rules
from scoring.scores import Haul
from scoring.seating import Seating


class _Won(NamedTuple):
    """The cards and wips that each side is known to have, which need not be all."""

    cards: tuple[tuple[Card, ...], ...]
    wips: tuple[int, ...]


def restate(manche: Manche, way: Way, seating: Seating, rules: Rules) -> Entry | None:
    """A start for entering the manche in that way, or `None` if its entry tells nothing for it.

    The result may be incomplete: a count gives only the point cards of the piles, and a log
    that stops early gives no majorities and no points.
    """
    if manche.entry.way is way:
        return None if manche.entry == Log() else manche.entry
    if way is Way.PILES:
        return as_piles(manche, seating, rules)
    if way is Way.COUNT:
        return as_count(manche, seating, rules)
    return as_points(manche, seating, rules) if way is Way.POINTS else None


def as_piles(manche: Manche, seating: Seating, rules: Rules) -> Piles | None:
    won = _won(manche, seating, rules)
    return Piles(won.cards, won.wips) if won else None


def as_count(manche: Manche, seating: Seating, rules: Rules) -> Count | None:
    score = judge_manche(manche, seating, rules).score
    if score and score.haul:
        claims = tuple(_claim(score.haul, side) for side in range(len(seating.sides)))
        return Count(claims, score.haul.wips)
    won = _won(manche, seating, rules)
    if not won:
        return None
    held = [point_cards_in(cards, rules) for cards in won.cards]
    if not any(held) and not any(won.wips):
        return None
    return Count(tuple(Claim(point_cards=cards) for cards in held), won.wips)


def as_points(manche: Manche, seating: Seating, rules: Rules) -> Points | None:
    score = judge_manche(manche, seating, rules).score
    return Points(score.points) if score else None


def _claim(haul: Haul, side: int) -> Claim:
    return Claim(
        cards=haul.cards[side] if haul.cards else None,
        suit=haul.suit[side] if haul.suit else None,
        most_cards=side in haul.most_cards,
        most_suit=side in haul.most_suit,
        point_cards=haul.point_cards[side],
    )


def _won(manche: Manche, seating: Seating, rules: Rules) -> _Won | None:
    match manche.entry:
        case Log() as log if seating.is_playable:
            position = position_after(log, manche.dealer, seating, rules)
            won = _Won(position.piles, position.wips)
        case Piles(piles, wips, rest):
            won = _Won(_with_rest(piles, rest, seating.pack), wips)
        case Count(claims, wips, rest):
            claimed = tuple(claim.point_cards for claim in claims)
            won = _Won(_with_rest(claimed, rest, rules.point_cards), wips)
        case _:
            return None
    fits = len(won.cards) == len(won.wips) == len(seating.sides)
    return won if fits and (any(won.cards) or any(won.wips)) else None


def _with_rest(
    claimed: tuple[tuple[Card, ...], ...], rest: int | None, among: tuple[Card, ...]
) -> tuple[tuple[Card, ...], ...]:
    taken = {card for cards in claimed for card in cards}
    left = tuple(card for card in among if card not in taken)
    return tuple(cards + left if side == rest else cards for side, cards in enumerate(claimed))
