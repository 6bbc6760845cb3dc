"""Simulated entries and tables, right and wrong, drawn from a seeded source of chance."""

from dataclasses import replace
from itertools import islice

from scoring.cards import FULL_PACK, JACK
from scoring.entries import Action, Claim, Count, Log, Move, Piles, Points
from scoring.hauls import haul_of
from scoring.legal import legal_moves
from scoring.play import Play
from scoring.simulation import simulate_log
from scoring.table import LOOSE, Stack


def right_log(random, dealer, seating, rules):
    """Half are played with sense. The others make more builds, and do not hold their totals."""
    if random.random() < 0.5:
        return simulate_log(random, dealer, seating, rules)
    pack = random.sample(seating.pack, len(seating.pack))
    if random.random() < 0.3:
        # Cards of a rank that come together make wips.
        pack.sort(key=lambda card: card.rank)
    play = Play(pack[:4], dealer, seating, rules)
    for card in pack[4:]:
        moves = list(islice(legal_moves(play.table, card, rules), 6))
        play.make(random.choice([moves[0], moves[0], *moves]))
    return Log(play.opening, tuple(play.moves))


def varied_log(random, log, dealer, seating, rules):
    """The log cut short, with another opening, or with a move that may well be wrong."""
    kind = random.randrange(12)
    if kind == 0:
        table = random.choices(FULL_PACK[7:14], k=random.choice([0, 0, 3, 4, 4, 4, 5]))
        return Log(tuple(table), log.moves[: random.randrange(2)])
    if kind == 1:
        return replace(log, moves=log.moves[: random.choice([1, random.randrange(48)])])
    if kind == 2:
        return replace(log, moves=(*log.moves, Move(random.choice(FULL_PACK))))
    at = random.randrange(len(log.moves))
    play = Play(log.table, dealer, seating, rules)
    for move in log.moves[:at]:
        play.make(move)
    lying = [random.choice(stack.cards) for stack in play.table]
    targets = random.sample(lying, min(len(lying), random.choice([0, 1, 1, 1, 2, 2, 3])))
    if kind == 3:
        targets += random.choices(random.choice([FULL_PACK, targets or FULL_PACK]), k=2)
    unseen = [card for card in FULL_PACK if card in play.unseen]
    card = random.choice(FULL_PACK if kind == 4 else unseen)
    action = random.choice([Action.CAPTURE, Action.BUILD] * 6 + [Action.TRAIL])
    total = random.choice([None, random.randrange(12)]) if action is Action.BUILD else None
    move = Move(card, action, tuple(targets), total, irregular=random.random() < 0.25)
    if kind in (5, 6) and card in play.unseen:
        generous = rules.changed({"moves": "doubles"})
        move = max(islice(legal_moves(play.table, card, generous), 9), key=lambda m: len(m.targets))
    return replace(log, moves=(*log.moves[:at], move, *log.moves[at + 1 : at + 4]))


def right_piles(random, seating):
    """Any share of the pack, even ones often, so that sides tie."""
    sides = len(seating.sides)
    pack = random.sample(seating.pack, len(seating.pack))
    if random.random() < 0.3:
        pack.sort(key=lambda card: card.suit)
    pairs = [pack[at : at + 2] for at in range(0, len(pack), 2)]
    weights = [random.random() + 0.05 for _ in range(sides)]
    is_even = random.random() < 0.4
    piles = [[] for _ in range(sides)]
    for at, pair in enumerate(pairs):
        piles[at % sides if is_even else random.choices(range(sides), weights)[0]] += pair
    wips = [random.randint(0, min(len(pile) // 2, 4)) for pile in piles]
    rest = random.choice([None, random.randrange(sides)])
    return Piles(tuple(map(tuple, piles)), tuple(wips), rest)


def listed(piles):
    """With the pile of the side that has the rest left out."""
    return replace(piles, piles=_with(piles.piles, piles.rest, ()))


def right_count(random, piles, rules):
    haul = haul_of(piles.piles, piles.wips, rules)
    by_cards, by_suit = (random.choice(["numbers", "most", "both"]) for _ in range(2))
    claims = [
        Claim(
            None if by_cards == "most" or side == piles.rest else haul.cards[side],
            None if by_suit == "most" or side == piles.rest else haul.suit[side],
            by_cards != "numbers" and side in haul.most_cards,
            by_suit != "numbers" and side in haul.most_suit,
            () if side == piles.rest else held,
        )
        for side, held in enumerate(haul.point_cards)
    ]
    return Count(tuple(claims), piles.wips, piles.rest)


def varied_piles(random, entry):
    side = random.randrange(len(entry.piles))
    pile = entry.piles[side]
    other = random.choice(
        [pile[:1], pile[1:], pile[12:], pile[13:], (), pile + tuple(random.choices(FULL_PACK, k=2))]
    )
    return _varied_ends(random, replace(entry, piles=_with(entry.piles, side, other)))


def varied_count(random, entry, rules):
    claims = entry.claims
    for _ in range(random.randint(1, 3)):
        side = random.randrange(len(claims))
        held = claims[side].point_cards
        change = random.choice(
            [
                {"cards": random.choice([None, -1, 53, *range(8)])},
                {"suit": random.choice([None, 0, random.randrange(15)])},
                {"cards": random.randrange(2, 7), "suit": random.randrange(7)},
                {"most_cards": not claims[side].most_cards},
                {"most_suit": not claims[side].most_suit},
                {"point_cards": held[random.randint(1, 2) :]},
                {"point_cards": (*held, random.choice(rules.point_cards))},
                {"point_cards": (*held, *random.choices(FULL_PACK[:5], k=2))},
            ]
        )
        claims = _with(claims, side, replace(claims[side], **change))
    return _varied_ends(random, replace(entry, claims=claims))


def lopsided_count(random, seating, rules):
    """One side has the rest, and the others so few cards that their claims may not fit."""
    held = [[] for _ in seating.sides]
    for card in rules.point_cards:
        random.choice(held).append(card)
    by_numbers = random.random() < 0.5
    claims = [
        Claim(
            cards=random.randrange(2, 8) if side else None,
            suit=random.randrange(4) if side and by_numbers else None,
            most_suit=not by_numbers and random.random() < 0.6,
            point_cards=tuple(cards),
        )
        for side, cards in enumerate(held)
    ]
    return Count(tuple(claims), (0,) * len(claims), 0)


def any_points(random, seating):
    sides = len(seating.sides) if random.random() < 0.9 else random.randint(1, 3)
    likely = [*range(36 // sides)] * 4
    return Points(tuple(random.choices([*likely, None, -1, 99, 100], k=sides)))


def any_table(random):
    """A table of loose cards and builds, often of small numerals, and a card that is not on it."""
    highest = random.choice([4, 7, 10, 13])
    low = [card for card in FULL_PACK if card.rank <= highest]
    card = random.choice(FULL_PACK)
    cards = [other for other in random.sample(low, random.randint(0, 14)) if other != card]
    table = []
    while cards:
        if len(cards) > 1 and random.random() < 0.25:
            total = random.choice([min(card.rank, JACK - 1), random.randint(2, 10)])
            table.append(Stack((cards.pop(), cards.pop()), total, random.random() < 0.3))
        else:
            table.append(LOOSE[cards.pop()])
    return tuple(table), card


def _varied_ends(random, entry):
    wips = entry.wips
    match random.randrange(14):
        case 0:
            return replace(entry, rest=random.choice([None, -1, 0, len(wips)]))
        case 1:
            return replace(entry, wips=wips[1:])
        case 2:
            return replace(entry, wips=tuple(random.choices([-1, 1, 14, 22, 26, 27], k=len(wips))))
        case 3:
            return replace(entry, wips=(14,) * len(wips))
    return entry


def _with(items, index, item):
    return tuple(item if at == index else old for at, old in enumerate(items))
