"""Problems of one move, and the words for a card that is not where the move says."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scoring.cards import Card
from scoring.entries import Action, Log, Move
from scoring.phrases import Phrase, SeatName, Sentences, SideName, phrase
from scoring.problems import Code, Problem, Severity
from scoring.refusals import spoken
from scoring.seating import Seating
from scoring.table import Stack


class Misplay(NamedTuple):
    """What is wrong with a move, before it is known whose move it is."""

    code: Code
    message: Phrase | Sentences
    cards: tuple[Card, ...]
    severity: Severity = Severity.ERROR


def move_problem(misplay: Misplay, index: int, dealer: int, seating: Seating) -> Problem:
    seat = seating.to_play(dealer, index)
    message = phrase(
        "Move {number}, {player}: {problem}",
        number=index + 1,
        player=SeatName(seat),
        problem=misplay.message,
    )
    side = seating.side_of(seat)
    return Problem(
        misplay.code, message, misplay.severity, move=index, side=side, cards=misplay.cards
    )


def not_in_pack(card: Card) -> Phrase:
    return phrase("{card} is not in the pack: five play without kings and queens.", card=card)


def card_misplay(
    move: Move,
    so_far: Log,
    table: Sequence[Stack],
    piles: Sequence[Sequence[Card]],
    dealer: int,
    seating: Seating,
) -> Misplay:
    """The first fault of a move whose card has been seen, or whose targets cannot be found."""
    targets = () if move.action is Action.TRAIL else move.targets
    for card in (move.card, *targets):
        if card not in seating.pack:
            return Misplay(Code.UNKNOWN_CARD, not_in_pack(card), (card,))
    if seen := _seen_before(move.card, so_far, dealer, seating):
        return Misplay(Code.DUPLICATE_CARD, seen, (move.card,))
    for card, times in Counter(targets).items():
        if times > 1:
            twice = phrase("{card} is named twice. Name each card once.", card=card)
            return Misplay(Code.DUPLICATE_CARD, twice, (card,))
    lying = {card for stack in table for card in stack.cards}
    absent = tuple(card for card in targets if card not in lying)
    holds = (
        phrase("The table holds {stacks}.", stacks=spoken(table))
        if table
        else phrase("The table is empty.")
    )
    return Misplay(Code.NOT_ON_TABLE, Sentences((_absent(absent[0], piles), holds)), absent)


def _seen_before(card: Card, so_far: Log, dealer: int, seating: Seating) -> Phrase | None:
    if len(so_far.moves) == seating.moves:
        return phrase(
            "{card} is one card too many: the manche ended with move {last}.",
            card=card,
            last=seating.moves,
        )
    if card in so_far.table:
        return phrase("{card} cannot be played: it was one of the opening cards.", card=card)
    for index, earlier in enumerate(so_far.moves):
        if earlier.card == card:
            return phrase(
                "{card} cannot be played again: {player} played it in move {number}.",
                card=card,
                player=SeatName(seating.to_play(dealer, index)),
                number=index + 1,
            )
    return None


def _absent(card: Card, piles: Sequence[Sequence[Card]]) -> Phrase:
    for side, pile in enumerate(piles):
        if card in pile:
            return phrase(
                "{card} is not on the table: it is already in the pile of {side}.",
                card=card,
                side=SideName(side),
            )
    return phrase("{card} is not on the table.", card=card)
