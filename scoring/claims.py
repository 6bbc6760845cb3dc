"""The checks that piles and counts share."""

from collections.abc import Iterable, Iterator, Sequence

from scoring.cards import Card
from scoring.phrases import Phrase, SideName, counted, phrase
from scoring.problems import Code, Part, Problem
from scoring.seating import Seating


def impossible(message: Phrase, part: Part | None, side: int | None = None) -> Problem:
    return Problem(Code.IMPOSSIBLE_COUNT, message, side=side, part=part)


def misfit(lengths: Iterable[int], rest: int | None, seating: Seating) -> Problem | None:
    """The problem of an entry that was made for other sides than these."""
    sides = len(seating.sides)
    for length in lengths:
        if length != sides:
            message = counted(
                "This manche was entered for {count} side, but the match has {sides}.",
                "This manche was entered for {count} sides, but the match has {sides}.",
                length,
                sides=sides,
            )
            return impossible(message, None)
    if rest is not None and rest not in range(sides):
        return impossible(phrase("The rest goes to a side that is not in this match."), Part.REST)
    return None


def duplicates(claimed: Sequence[Sequence[Card]], part: Part) -> Iterator[Problem]:
    """One problem for each card that is claimed again, at the side of the second claim."""
    owners: dict[Card, int] = {}
    reported = set()
    for side, cards in enumerate(claimed):
        for card in cards:
            if card not in owners:
                owners[card] = side
            elif card not in reported:
                reported.add(card)
                message = _claimed_twice(card, owners[card], side)
                yield Problem(Code.DUPLICATE_CARD, message, side=side, part=part, cards=(card,))


def size_problems(
    cards: Sequence[int] | None, wips: Sequence[int], seating: Seating
) -> Iterator[Problem]:
    """A capture wins two cards or more, which bounds the piles and, by them, the wips."""
    most = len(seating.pack) // 2
    wrong_wips = list(_wip_problems(cards, wips, most))
    for side, size in enumerate(cards or ()):
        if size == 1:
            message = phrase(
                "{side} cannot have won just one card: a capture wins at least two.",
                side=SideName(side),
            )
            yield impossible(message, Part.CARDS, side)
    yield from wrong_wips
    if not wrong_wips and sum(wips) > most:
        message = phrase(
            "The wips add up to {wips}, but a manche has room for {most} at most.",
            wips=sum(wips),
            most=most,
        )
        yield impossible(message, Part.WIPS)


def _wip_problems(cards: Sequence[int] | None, wips: Sequence[int], most: int) -> Iterator[Problem]:
    for side, made in enumerate(wips):
        if made not in range(most + 1):
            message = phrase(
                "The wips of {side} must be a whole number from 0 to {most}.",
                side=SideName(side),
                most=most,
            )
            yield impossible(message, Part.WIPS, side)
        elif cards and 2 * made > cards[side]:
            message = counted(
                "{count} wip takes at least {needed} cards, but {side} won only {cards}.",
                "{count} wips take at least {needed} cards, but {side} won only {cards}.",
                made,
                needed=2 * made,
                side=SideName(side),
                cards=cards[side],
            )
            yield impossible(message, Part.WIPS, side)


def _claimed_twice(card: Card, first: int, second: int) -> Phrase:
    if first == second:
        return phrase(
            "{card} is named twice for {side}. Name each card once.",
            card=card,
            side=SideName(first),
        )
    return phrase(
        "{card} is given to both {first} and {second}. Only one side can have won it.",
        card=card,
        first=SideName(first),
        second=SideName(second),
    )
