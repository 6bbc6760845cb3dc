"""Checks a manche that is entered as a count."""

from collections.abc import Iterator, Sequence

from scoring.cards import Card, Suit
from scoring.claims import duplicates, impossible, misfit, size_problems
from scoring.entries import Count
from scoring.hauls import point_cards_in
from scoring.majorities import Majority, Stake, impossible_tie, least_for_top, settle
from scoring.phrases import SideName, counted, phrase
from scoring.problems import Code, Part, Problem
from scoring.rules import Rules
from scoring.scores import Haul
from scoring.seating import Seating


def check_count(entry: Count, seating: Seating, rules: Rules) -> tuple[list[Problem], Haul | None]:
    claims, rest = entry.claims, entry.rest
    if problem := misfit((len(claims), len(entry.wips)), rest, seating):
        return [problem], None
    held, errors = _point_cards(entry, rules)
    in_suit = len(seating.pack) // len(Suit)
    cards = settle(
        Stake(phrase("cards"), len(seating.pack), Part.CARDS),
        [claim.cards for claim in claims],
        [claim.most_cards for claim in claims],
        rest,
    )
    suit = settle(
        Stake(rules.suit, in_suit, Part.SUIT),
        [claim.suit for claim in claims],
        [claim.most_suit for claim in claims],
        rest,
    )
    errors += (result for result in (cards, suit) if isinstance(result, Problem))
    sizes = cards.numbers if isinstance(cards, Majority) else None
    errors += size_problems(sizes, entry.wips, seating)
    if isinstance(cards, Problem) or isinstance(suit, Problem):
        return errors, None
    haul = Haul(cards.numbers, suit.numbers, cards.top, suit.top, held, entry.wips)
    crowded = [
        problem for side in range(len(claims)) if (problem := _too_few_cards(haul, side, rules))
    ]
    errors += crowded or _too_few_for_most(haul, in_suit, rules)
    return errors, None if errors else haul


def _point_cards(entry: Count, rules: Rules) -> tuple[tuple[tuple[Card, ...], ...], list[Problem]]:
    claimed = [claim.point_cards for claim in entry.claims]
    errors = [*_worthless(claimed, rules), *duplicates(claimed, Part.POINT_CARDS)]
    owned = {card for cards in claimed for card in cards}
    unowned = tuple(card for card in rules.point_cards if card not in owned)
    if entry.rest is not None:
        claimed[entry.rest] += unowned
    elif unowned:
        message = counted(
            "Nobody has {cards}. Say who won it, or give one side the rest.",
            "Nobody has {cards}. Say who won them, or give one side the rest.",
            len(unowned),
            cards=unowned,
        )
        errors.append(Problem(Code.MISSING_CARDS, message, part=Part.POINT_CARDS, cards=unowned))
    return tuple(point_cards_in(cards, rules) for cards in claimed), errors


def _worthless(claimed: Sequence[Sequence[Card]], rules: Rules) -> Iterator[Problem]:
    scoring = rules.point_cards
    for side, cards in enumerate(claimed):
        for card in dict.fromkeys(cards):
            if card not in scoring:
                message = phrase(
                    "{card}, claimed by {side}, is not a point card. Those are {cards}.",
                    card=card,
                    side=SideName(side),
                    cards=scoring,
                )
                yield Problem(
                    Code.UNKNOWN_CARD, message, side=side, part=Part.POINT_CARDS, cards=(card,)
                )


def _too_few_cards(haul: Haul, side: int, rules: Rules) -> Problem | None:
    """Whether a side's numbers leave room for each other and for its point cards."""
    held, name = haul.point_cards[side], SideName(side)
    inside = tuple(card for card in held if card.suit == rules.suit)
    outside = tuple(card for card in held if card.suit != rules.suit)
    cards = haul.cards[side] if haul.cards else None
    suit = haul.suit[side] if haul.suit else None
    for things, number, among, part in (
        (phrase("cards"), cards, held, Part.CARDS),
        (rules.suit, suit, inside, Part.SUIT),
    ):
        if number is not None and number < len(among):
            message = phrase(
                "With {cards}, the number of {things} for {side} is at least {least}, "
                "not {number}.",
                cards=among,
                things=things,
                side=name,
                least=len(among),
                number=number,
            )
            return Problem(Code.IMPOSSIBLE_COUNT, message, side=side, part=part, cards=among)
    if cards is None or suit is None or cards >= suit + len(outside):
        return None
    if suit > cards:
        message = phrase(
            "{side} cannot have more {suit} ({in_suit}) than cards ({cards}).",
            side=name,
            suit=rules.suit,
            in_suit=suit,
            cards=cards,
        )
        return impossible(message, Part.SUIT, side)
    message = phrase(
        "With {cards} besides the {suit} ({in_suit}), {side} won at least {least} cards, "
        "not {number}.",
        cards=outside,
        suit=rules.suit,
        in_suit=suit,
        side=name,
        least=suit + len(outside),
        number=cards,
    )
    return Problem(Code.IMPOSSIBLE_COUNT, message, side=side, part=Part.CARDS, cards=outside)


def _too_few_for_most(haul: Haul, in_suit: int, rules: Rules) -> Iterator[Problem]:
    """A side that is named for most of the suit needs a pile that can hold so many."""
    if haul.cards is None or haul.suit is not None:
        return
    outside = [sum(card.suit != rules.suit for card in held) for held in haul.point_cards]
    room = [cards - others for cards, others in zip(haul.cards, outside, strict=True)]
    below = [most for side, most in enumerate(room) if side not in haul.most_suit]
    least = least_for_top(in_suit, len(haul.most_suit), below)
    if least is None:
        yield impossible_tie(Stake(rules.suit, in_suit, Part.SUIT), haul.most_suit)
        return
    for side in haul.most_suit:
        if room[side] < least:
            message = phrase(
                "To have most {suit}, {side} must have won at least {least} cards, not {cards}.",
                suit=rules.suit,
                side=SideName(side),
                least=least + outside[side],
                cards=haul.cards[side],
            )
            yield impossible(message, Part.SUIT, side)
