"""The listing and the judge against a slow reading of the rules that shares no code with them."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from scoring.cards import FULL_PACK
from scoring.entries import Action, Move
from scoring.faults import build_fault, capture_fault
from scoring.legal import legal_moves
from scoring.rules import CLASSIC
from scoring.sums import splits
from scoring.table import Stack
from tests.scoring.shorthand import DOUBLES, SUMS


@cache
def falls_into_groups(values, total):
    return not values or any(
        values[0] + sum(values[i] for i in group) == total
        and falls_into_groups(tuple(v for i, v in enumerate(values) if i and i not in group), total)
        for size in range(len(values))
        for group in combinations(range(1, len(values)), size)
    )


def may_take(card, chosen, moves):
    if len(chosen) == 1:
        return chosen[0].value == card.rank
    loose = tuple(stack.value for stack in chosen if len(stack.cards) == 1)
    return (
        moves != "simple"
        and card.rank <= 10
        and all(stack.value == card.rank for stack in chosen if len(stack.cards) > 1)
        and falls_into_groups(loose, card.rank)
    )


def may_build(card, chosen, total, moves):
    loose = tuple(stack.value for stack in chosen if len(stack.cards) == 1)
    built = [stack for stack in chosen if len(stack.cards) > 1]
    if card.rank + sum(stack.value for stack in chosen) == total:
        return not chosen[0].double if len(chosen) == 1 else moves != "simple" and not built
    readings = [(built, (*loose, card.rank))] + [
        ([other for other in built if other != raised], loose)
        for raised in built
        if not raised.double and raised.value + card.rank == total
    ]
    return moves == "doubles" and any(
        all(stack.value == total for stack in whole) and falls_into_groups(values, total)
        for whole, values in readings
    )


def any_table(random):
    highest = random.choice((4, 6, 10, 13))
    pack = [card for card in FULL_PACK if card.rank <= highest]
    random.shuffle(pack)
    table = []
    for _ in range(random.randint(0, 7)):
        if random.random() < 0.3:
            value = random.randint(1, min(highest, 10))
            table.append(Stack((pack.pop(), pack.pop()), value, random.random() < 0.3))
        else:
            card = pack.pop()
            table.append(Stack((card,), card.rank))
    return tuple(table), pack.pop()


@pytest.mark.parametrize("rules", [CLASSIC, SUMS, DOUBLES], ids=lambda rules: rules.moves)
def test_each_listed_move_is_legal_and_each_legal_move_is_listed_once(rules):
    for seed in range(400):
        table, card = any_table(Random(seed))
        legal = [Move(card)]
        for chosen in (c for size in range(len(table)) for c in combinations(table, size + 1)):
            names = tuple(stack.cards[0] for stack in chosen)
            allowed = may_take(card, chosen, rules.moves)
            assert (capture_fault(card, chosen, rules.moves) is None) == allowed, seed
            legal += [Move(card, Action.CAPTURE, names)] * allowed
            for total in range(1, 11):
                allowed = may_build(card, chosen, total, rules.moves)
                assert (build_fault(card, chosen, total, rules.moves) is None) == allowed, seed
                legal += [Move(card, Action.BUILD, names, total)] * allowed
        assert sorted(legal_moves(table, card, rules)) == sorted(legal), seed


def test_the_search_over_counts_agrees_with_one_over_subsets():
    random = Random(0)
    answers = []
    while len(answers) < 300:
        total = random.randint(5, 10)
        values = sorted(random.sample([*range(1, total)] * 4, random.randint(6, 11)), reverse=True)
        if sum(values) % total == 0:
            answers.append(falls_into_groups(tuple(values), total))
            assert splits(values, total) == answers[-1], (values, total)
    assert set(answers) == {True, False}
