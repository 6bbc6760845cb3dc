"""Simulated play, for the demo club, tests and benchmarks."""

from collections.abc import Sequence
from random import Random

from scoring.cards import JACK, TEN_OF_DIAMONDS, Card
from scoring.entries import Action, Log, Move
from scoring.legal import builds, captures
from scoring.play import Play
from scoring.rules import Moves, Rules
from scoring.seating import HAND, OPENING_CARDS, Seating
from scoring.table import Stack, names_of

AVERAGE_SKILL = 0.5
_BEGINNERS_ATTENTION = 0.55
_URGE_TO_BUILD = 0.6
_CLEARING = 4.0


def simulate_log(
    random: Random,
    dealer: int,
    seating: Seating,
    rules: Rules,
    skill: Sequence[float] | None = None,
) -> Log:
    """A complete and legal manche without warnings, the same for the same state of `random`.

    A seat's skill, from 0 to 1, is how often it weighs its whole hand and not just one card.
    """
    pack = list(seating.pack)
    random.shuffle(pack)
    play = Play([pack.pop() for _ in range(OPENING_CARDS)], dealer, seating, rules)
    worth = _worth(seating.pack, rules)
    seats = [seating.to_play(dealer, turn) for turn in range(seating.players)]
    attention = [
        _BEGINNERS_ATTENTION
        + (1 - _BEGINNERS_ATTENTION) * (skill[seat] if skill else AVERAGE_SKILL)
        for seat in seats
    ]
    while pack:
        hands = [[pack.pop() for _ in range(HAND)] for _ in seats]
        for _ in range(HAND):
            for hand, attends in zip(hands, attention, strict=True):
                noticed = hand if random.random() < attends else hand[:1]
                move = (
                    _best_capture(play.table, noticed, worth, rules)
                    or (
                        random.random() < _URGE_TO_BUILD
                        and _build(play.table, noticed, hand, rules)
                    )
                    or Move(min(noticed, key=worth.__getitem__))
                )
                hand.remove(move.card)
                play.make(move)
    return Log(play.opening, tuple(play.moves))


def _worth(pack: Sequence[Card], rules: Rules) -> dict[Card, float]:
    worth = {card: 1.7 if card.suit is rules.suit else 1.0 for card in pack}
    for card in rules.point_cards:
        worth[card] += 8 if card == TEN_OF_DIAMONDS else 4
    return worth


def _best_capture(
    table: Sequence[Stack], cards: Sequence[Card], worth: dict[Card, float], rules: Rules
) -> Move | None:
    best, best_gain = None, 0.0
    values = [stack.value for stack in table]
    for card in cards:
        # Most cards match nothing, and seeing that here halves the time that a manche takes.
        if rules.moves is Moves.SIMPLE and card.rank not in values:
            continue
        if stacks := next(captures(table, card, rules), None):
            gain = worth[card] + sum([worth[won] for stack in stacks for won in stack.cards])
            gain += _CLEARING * (len(stacks) == len(table))
            if gain > best_gain:
                best, best_gain = Move(card, Action.CAPTURE, names_of(stacks)), gain
    return best


def _build(
    table: Sequence[Stack], cards: Sequence[Card], hand: Sequence[Card], rules: Rules
) -> Move | None:
    """Only for a total that stays in the hand, as `must-hold` demands and good sense advises."""
    for card in cards:
        totals = [held.rank for held in hand if held != card and card.rank <= held.rank < JACK]
        if totals and (build := next(builds(table, card, rules, totals), None)):
            total, stacks = build
            return Move(card, Action.BUILD, names_of(stacks), total)
    return None
