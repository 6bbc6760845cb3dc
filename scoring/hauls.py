"""From the cards that the sides won to their points."""

from collections.abc import Collection, Sequence

from scoring.cards import ACE, TEN_OF_DIAMONDS, Card
from scoring.rules import Rules, Ties
from scoring.scores import Breakdown, Haul, Score

MAJORITY_POINTS = 2
TEN_POINTS = 2


def on_top(numbers: Sequence[int]) -> tuple[int, ...]:
    """The sides with the highest number."""
    highest = max(numbers)
    return tuple([side for side, number in enumerate(numbers) if number == highest])


def point_cards_in(cards: Collection[Card], rules: Rules) -> tuple[Card, ...]:
    held = set(cards)
    return tuple([card for card in rules.point_cards if card in held])


def haul_of(piles: Sequence[Collection[Card]], wips: Sequence[int], rules: Rules) -> Haul:
    cards = tuple(map(len, piles))
    suit = tuple([[card.suit for card in pile].count(rules.suit) for pile in piles])
    return Haul(
        cards=cards,
        suit=suit,
        most_cards=on_top(cards) if any(cards) else (),
        most_suit=on_top(suit) if any(suit) else (),
        point_cards=tuple([point_cards_in(pile, rules) for pile in piles]),
        wips=tuple(wips),
    )


def wips_scored(wips: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """Where wips cancel, every side loses as many as the side with the fewest has."""
    fewest = min(wips) if rules.cancel_wips else 0
    return tuple([made - fewest for made in wips])


def majority_points(sharing: int, ties: Ties) -> int:
    """What each side on top gets, when so many are."""
    if sharing == 1:
        return MAJORITY_POINTS
    return int(ties is Ties.ONE_EACH or (ties is Ties.SPLIT and sharing == 2))


def score_of(haul: Haul, rules: Rules) -> Score:
    for_cards = majority_points(len(haul.most_cards), rules.ties)
    for_suit = majority_points(len(haul.most_suit), rules.ties)
    wips, two = wips_scored(haul.wips, rules), rules.two
    breakdown = tuple(
        Breakdown(
            cards=for_cards if side in haul.most_cards else 0,
            suit=for_suit if side in haul.most_suit else 0,
            ten=TEN_POINTS if TEN_OF_DIAMONDS in held else 0,
            two=held.count(two),
            aces=[card.rank for card in held].count(ACE),
            wips=wips[side],
        )
        for side, held in enumerate(haul.point_cards)
    )
    points = tuple(map(sum, breakdown))
    return Score(points, on_top(points), haul, breakdown)
