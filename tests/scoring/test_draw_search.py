"""The search's own bookkeeping, and that a seed means one plan."""

from dataclasses import replace
from hashlib import sha256
from itertools import combinations_with_replacement
from random import Random

import pytest

from scoring.draw import Sides, draw_mixed
from scoring.draw.bounds import least_cost
from scoring.draw.draft import Draft
from scoring.draw.effort import Effort
from scoring.draw.fitting import fitted
from scoring.draw.lots import Lots
from scoring.draw.patterns import grid
from scoring.draw.swaps import swaps_of
from scoring.draw.task import PARTNER_AGAIN, Task
from tests.scoring.draws import evening_of, every_round, with_a_past

EVENINGS = [
    evening_of(10, staying=frozenset({1, 2})),
    evening_of(7, 2),
    evening_of(9, 4, Sides.DRAWN_PARTNERS, staying=frozenset({1, 2})),
    evening_of(13, 6, Sides.DRAWN_PARTNERS),
    evening_of(14, 6, Sides.FIXED_PAIRS),
]


@pytest.mark.parametrize("evening", EVENINGS)
def test_a_swap_costs_what_was_foretold_and_what_a_new_count_gives(evening):
    task, lots = Task.of(with_a_past(evening, 2, Random(1)), 4), Lots(1)
    draft = Draft(task, fitted(task, [], lots))
    for _ in range(150):
        at, before = lots.below(4), draft.cost
        one = lots.one_of(lots.one_of(draft.rounds[at]))
        change, other, both = lots.one_of(swaps_of(draft, at, one, PARTNER_AGAIN**2))
        if both:
            draft.swap(at, draft.partner_of(at, one), draft.partner_of(at, other))
        draft.swap(at, one, other)
        assert draft.cost == before + change
        draft.swap(at, one, lots.one_of([e for e in range(task.count) if e != one]))
        recounted = Draft(task, draft.rounds)
        assert (draft.cost, draft.burdens) == (recounted.cost, recounted.burdens)


@pytest.mark.parametrize("past", [0, 1, 3])
@pytest.mark.parametrize(
    "evening",
    [
        evening_of(7),
        evening_of(5, 3, staying=frozenset({1, 2, 3})),
        evening_of(7, 3, sit_out=True),
        evening_of(5, 4, Sides.DRAWN_PARTNERS),
        evening_of(6, 6, Sides.DRAWN_PARTNERS),
        evening_of(12, 6, Sides.FIXED_PAIRS),
    ],
)
def test_no_plan_costs_less_than_the_bound(evening, past):
    evening = with_a_past(evening, past, Random(1))
    task = Task.of(evening, 2)
    index = {entrant[0]: at for at, entrant in enumerate(task.entrants)}
    choices = [
        [[index[player] for player in table if player in index] for table in drawn.tables]
        for drawn in every_round(evening, *draw_mixed(evening, rounds=1, seed=1))
    ]
    plans = combinations_with_replacement(choices, 2)
    assert min(Draft(task, plan).cost for plan in plans) >= least_cost(task)


@pytest.mark.parametrize("tables", [3, 4, 5, 7, 8, 9, 16, 25, 27, 32, 49, 64])
def test_a_prime_power_of_tables_gives_as_many_rounds_without_a_search(tables):
    seats = min(tables, 6)
    rounds = grid(tables, seats, tables, Effort(0), Lots(1))
    met = [(a, b) for drawn in rounds for table in drawn for a in table for b in table if a < b]
    assert len(set(met)) == len(met) == tables * tables * seats * (seats - 1) // 2


def test_the_order_in_which_players_are_given_does_not_matter_but_the_seed_does():
    evening = evening_of(22)
    turned = replace(evening, players=evening.players[::-1])
    assert draw_mixed(evening, rounds=3, seed=1) == draw_mixed(turned, rounds=3, seed=1)
    assert len({draw_mixed(evening, rounds=3, seed=seed) for seed in (-1, 0, 1, 2**70)}) == 4


def test_a_seed_gives_the_same_plan_on_every_machine(monkeypatch):
    """A change to the search changes this digest. Another machine or Python must not."""
    monkeypatch.setattr("scoring.draw.mixing.MOST_EFFORT", 300_000)
    evenings = [*EVENINGS, evening_of(15, 3), evening_of(40), evening_of(200)]
    plans = [draw_mixed(evening, rounds=6, seed=7) for evening in evenings]
    text = str([(drawn.tables, drawn.out) for plan in plans for drawn in plan])
    assert sha256(text.encode()).hexdigest()[:16] == "afe2603bb6a52cc4"
