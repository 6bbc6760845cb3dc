"""Where each point of a manche came from."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards import ACE, TEN_OF_DIAMONDS, Card
from scoring.phrases import Phrase, SideName, counted, phrase
from scoring.rules import Rules
from scoring.scores import Breakdown, Haul, Score


@dataclass(frozen=True, slots=True)
class Reason:
    """`cards` are those that `text` names, for a page that would rather draw them."""

    points: int
    text: Phrase
    cards: tuple[Card, ...] = ()


def explain(score: Score, rules: Rules) -> tuple[tuple[Reason, ...], ...]:
    """For each side, reasons that add up to its points. Bare points have no reasons."""
    if score.haul is None or score.breakdown is None:
        return tuple(() for _ in score.points)
    return tuple(
        tuple(reason for reason in _reasons(side, won, score.haul, rules) if reason.points)
        for side, won in enumerate(score.breakdown)
    )


def remarks(score: Score, rules: Rules) -> tuple[Phrase, ...]:
    """Why points went to nobody or were shared: ties, and wips that cancelled."""
    haul, breakdown = score.haul, score.breakdown
    if haul is None or breakdown is None:
        return ()
    said = []
    for things, top, shares in (
        (phrase("cards"), haul.most_cards, [won.cards for won in breakdown]),
        (rules.suit, haul.most_suit, [won.suit for won in breakdown]),
    ):
        if len(top) > 1:
            facts = {"sides": tuple(map(SideName, top)), "things": things}
            said.append(
                phrase("{sides} tie for most {things}, and score 1 each.", **facts)
                if any(shares)
                else phrase("{sides} tie for most {things}, so nobody scores for that.", **facts)
            )
    if cancelled := haul.wips[0] - breakdown[0].wips:
        said.append(
            counted(
                "{count} wip of each side cancels out.",
                "{count} wips of each side cancel out.",
                cancelled,
            )
        )
    return tuple(said)


def _reasons(side: int, won: Breakdown, haul: Haul, rules: Rules) -> Iterator[Reason]:
    most_cards, most_suit = phrase("most cards"), phrase("most {suit}", suit=rules.suit)
    yield Reason(won.cards, _majority(most_cards, side, haul.cards, haul.most_cards))
    yield Reason(won.suit, _majority(most_suit, side, haul.suit, haul.most_suit))
    aces = tuple(card for card in haul.point_cards[side] if card.rank == ACE)
    for points, cards in ((won.ten, (TEN_OF_DIAMONDS,)), (won.two, (rules.two,)), (won.aces, aces)):
        yield Reason(points, Phrase("{cards}", {"cards": cards}), cards)
    if won.wips == haul.wips[side]:
        yield Reason(won.wips, counted("{count} wip", "{count} wips", won.wips))
    else:
        left = counted(
            "{count} wip (of {made})", "{count} wips (of {made})", won.wips, made=haul.wips[side]
        )
        yield Reason(won.wips, left)


def _majority(
    most: Phrase, side: int, numbers: tuple[int, ...] | None, top: tuple[int, ...]
) -> Phrase:
    if numbers:
        most = Phrase("{most} ({number})", {"most": most, "number": numbers[side]})
    return phrase("{most}, shared", most=most) if len(top) > 1 else most
