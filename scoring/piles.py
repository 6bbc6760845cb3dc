"""Checks a manche that is entered as final piles."""

from collections.abc import Iterator, Sequence

from scoring.cards import JACK, KING, Card
from scoring.claims import duplicates, misfit, size_problems
from scoring.entries import Piles
from scoring.hauls import haul_of
from scoring.misplays import not_in_pack
from scoring.phrases import Phrase, Sentences, SideName, counted, phrase
from scoring.problems import Code, Part, Problem, Severity
from scoring.rules import Moves, Rules
from scoring.scores import Haul
from scoring.seating import Seating

_MOST_NAMED = 12


def check_piles(entry: Piles, seating: Seating, rules: Rules) -> tuple[list[Problem], Haul | None]:
    if problem := misfit((len(entry.piles), len(entry.wips)), entry.rest, seating):
        return [problem], None
    errors = [*_strangers(entry.piles, seating), *duplicates(entry.piles, Part.CARDS)]
    listed = {card for pile in entry.piles for card in pile}
    unlisted = tuple(card for card in seating.pack if card not in listed)
    piles = list(entry.piles)
    if entry.rest is not None:
        piles[entry.rest] += unlisted
    elif unlisted:
        errors.append(_missing(unlisted))
    sizes = None if errors else [len(pile) for pile in piles]
    errors += size_problems(sizes, entry.wips, seating)
    if errors:
        return errors, None
    return _odd_piles(piles, rules), haul_of(piles, entry.wips, rules)


def _strangers(piles: Sequence[Sequence[Card]], seating: Seating) -> Iterator[Problem]:
    pack = set(seating.pack)
    for side, pile in enumerate(piles):
        for card in dict.fromkeys(pile):
            if card not in pack:
                message = not_in_pack(card)
                yield Problem(Code.UNKNOWN_CARD, message, side=side, part=Part.CARDS, cards=(card,))


def _missing(cards: tuple[Card, ...]) -> Problem:
    if len(cards) > _MOST_NAMED:
        message = phrase(
            "{count} cards are in no pile, among them {cards}. "
            "Add them, or give one side the rest.",
            count=len(cards),
            cards=cards[:3],
        )
    else:
        message = counted(
            "{cards} is in no pile. Add it, or give one side the rest.",
            "{cards} are in no pile. Add them, or give one side the rest.",
            len(cards),
            cards=cards,
        )
    return Problem(Code.MISSING_CARDS, message, part=Part.CARDS, cards=cards)


def _odd_piles(piles: Sequence[Sequence[Card]], rules: Rules) -> list[Problem]:
    """One warning for them all, since a single misplaced card makes two piles odd."""
    doubts: list[Phrase] = []
    suspects: list[Card] = []
    for rank in range(JACK, KING + 1):
        held = [tuple(card for card in pile if card.rank == rank) for pile in piles]
        odd = {side: cards for side, cards in enumerate(held) if len(cards) % 2}
        if odd:
            suspects += (card for cards in odd.values() for card in cards)
            shares = tuple(
                phrase("{cards} with {side}", cards=cards, side=SideName(side))
                for side, cards in odd.items()
            )
            doubts.append(phrase("Pictures go in pairs, but these do not: {odd}.", odd=shares))
    if rules.moves is Moves.SIMPLE:
        sums = [sum(card.rank for card in pile if card.rank < JACK) for pile in piles]
        shares = tuple(
            phrase("{total} for {side}", total=total, side=SideName(side))
            for side, total in enumerate(sums)
            if total % 2
        )
        if shares:
            doubts.append(
                phrase(
                    "The numerals of a pile always add up to an even number, but here they make "
                    "{odd}, which points to an ace, 3, 5, 7 or 9.",
                    odd=shares,
                )
            )
    if not doubts:
        return []
    message = Sentences((phrase("A card may be in the wrong pile."), *doubts))
    return [
        Problem(
            Code.UNLIKELY_COUNT, message, Severity.WARNING, part=Part.CARDS, cards=tuple(suspects)
        )
    ]
