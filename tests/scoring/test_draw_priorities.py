from collections import Counter
from dataclasses import replace
from itertools import product
from math import comb
from random import Random

import pytest

from scoring.draw import Sides, draw_mixed
from tests.scoring.draws import (
    evening_of,
    every_round,
    faults,
    least_faults,
    repeats,
    seated,
    sits_out_fairly,
    with_a_past,
)

ALONE, DRAWN, FIXED = Sides


@pytest.fixture
def hasty(monkeypatch):
    """What must always hold does not wait for a long search."""
    monkeypatch.setattr("scoring.draw.mixing.MOST_EFFORT", 20_000)


@pytest.mark.parametrize("seed", range(150))
def test_any_evening_seats_everyone_once_and_sits_them_out_fairly(seed, hasty):
    random = Random(seed)
    sides = random.choice([ALONE, ALONE, DRAWN, FIXED])
    table = random.randint(2, 6) if sides is ALONE else random.choice([4, 6])
    evening = evening_of(random.randint(table, 30), table, sides, sit_out=random.random() < 0.4)
    evening = replace(evening, staying=frozenset(random.sample(evening.players, seed % 3)))
    evening = with_a_past(evening, random.choice([0, 0, 1, 3]), random)
    planned = with_a_past(evening, random.choice([0, 0, 2]), random).played
    wanted = random.randint(1, 12)

    rounds = draw_mixed(evening, rounds=wanted, seed=seed, planned=planned)

    assert len(rounds) == wanted
    assert sits_out_fairly(evening, rounds)
    everyone = sorted(player for entrant in evening.entrants for player in entrant)
    for drawn in rounds:
        assert sorted([*seated(drawn), *drawn.out]) == everyone
        assert len(drawn.out) < table
        sizes = {len(seats) for seats in drawn.tables}
        assert sizes <= ({table} if drawn.out or evening.sit_out else {table, table - 1}) - {1}
        if sides is FIXED:
            half = table // 2
            pairs = {seats[side::half] for seats in drawn.tables for side in range(half)}
            assert {tuple(sorted(pair)) for pair in pairs} <= set(evening.pairs)


@pytest.mark.parametrize(
    ("evening", "sizes", "out"),
    [
        (evening_of(14), [4, 4, 3, 3], 0),
        (evening_of(14, sit_out=True), [4, 4, 4], 2),
        (evening_of(14, 4, DRAWN), [4, 4, 4], 2),
        (evening_of(14, 4, FIXED), [4, 4, 4], 2),
        (evening_of(9), [3, 3, 3], 0),
        (evening_of(5), [4], 1),
        (evening_of(3), [3], 0),
        (evening_of(4, 3), [2, 2], 0),
        (evening_of(5, 2), [2, 2], 1),
        (evening_of(9, 6), [6], 3),
        (evening_of(19, 6), [6, 6, 6], 1),
    ],
)
def test_those_left_over_make_short_tables_or_sit_out(evening, sizes, out):
    [drawn] = draw_mixed(evening, rounds=1, seed=1)
    assert ([len(table) for table in drawn.tables], len(drawn.out)) == (sizes, out)


@pytest.mark.parametrize("past", [0, 1, 2, 3])
@pytest.mark.parametrize(
    ("evening", "rounds"),
    [
        (evening_of(5, 2), 3),
        (evening_of(5, 3), 3),
        (evening_of(6, 3), 3),
        (evening_of(7, 3, sit_out=True), 2),
        (evening_of(7, 4), 2),
        (evening_of(7, 4, staying=frozenset({1, 2})), 2),
        (evening_of(6, 3, staying=frozenset({1, 2, 3})), 3),
        (evening_of(6, 4, sit_out=True), 3),
        (evening_of(5, 4, DRAWN), 3),
        (evening_of(6, 4, DRAWN), 2),
        (evening_of(6, 6, DRAWN), 3),
        (evening_of(7, 6, DRAWN), 1),
        (evening_of(10, 4, FIXED), 3),
        (evening_of(12, 6, FIXED), 3),
    ],
)
def test_no_plan_of_a_small_evening_is_better(evening, rounds, past):
    evening = with_a_past(evening, past, Random(past))
    plan = draw_mixed(evening, rounds=rounds, seed=past)
    assert faults(evening, plan) == least_faults(evening, every_round(evening, plan[0]), rounds)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("players", "table", "rounds", "least"),
    [
        (12, 4, 3, 9),
        (15, 3, 6, 0),
        (16, 4, 5, 0),
        (20, 4, 5, 0),
        (28, 4, 6, 0),
        (200, 4, 10, 0),
        (15, 3, 7, 0),
        (15, 4, 5, 0),
        (19, 2, 19, 0),
        (24, 4, 5, 0),
        (25, 5, 6, 0),
        (27, 3, 13, 0),
        (32, 4, 9, 0),
        (48, 6, 8, 0),
        (64, 4, 20, 0),
        (16, 4, 10, comb(16, 2)),
    ],
)
def test_opponents_repeat_as_little_as_they_can(players, table, rounds, least, seed):
    assert repeats(draw_mixed(evening_of(players, table), rounds=rounds, seed=seed)) == (0, least)


@pytest.mark.parametrize(("players", "rounds"), [(4, 3), (5, 5), (8, 7), (12, 11), (13, 13)])
def test_in_a_whole_cycle_all_are_partners_once_and_opponents_twice(players, rounds):
    plan = draw_mixed(evening_of(players, 4, DRAWN), rounds=rounds, seed=1)
    assert repeats(plan) == (0, comb(players, 2))


def test_where_there_is_room_a_partner_is_never_an_opponent_too():
    plan = draw_mixed(evening_of(24, 4, DRAWN), rounds=4, seed=1)
    assert repeats([replace(drawn, partners=False) for drawn in plan]) == (0, 0)


@pytest.mark.parametrize(("players", "rounds"), [(15, 5), (22, 3), (30, 5), (197, 10)])
def test_short_tables_go_round(players, rounds):
    plan = draw_mixed(evening_of(players), rounds=rounds, seed=1)
    turns = Counter(p for drawn in plan for table in drawn.tables if len(table) < 4 for p in table)
    assert (repeats(plan), max(turns.values())) == ((0, 0), 1)


@pytest.mark.parametrize("sides", Sides)
def test_in_as_many_rounds_as_seats_everyone_deals_first_once(sides):
    plan = draw_mixed(evening_of(20, 4, sides), rounds=4, seed=1)
    assert sorted(table[-1] for drawn in plan for table in drawn.tables) == list(range(1, 21))


@pytest.mark.parametrize("seed", range(20))
def test_no_other_dealers_at_the_same_tables_are_more_even(seed, hasty):
    evening = with_a_past(evening_of(5 + seed % 3, 3, sit_out=True), seed % 5, Random(seed))
    tables = [table for drawn in draw_mixed(evening, rounds=3, seed=seed) for table in drawn.tables]
    earlier = [table[-1] for played in evening.played for table in played.tables]

    def unevenness(dealers):
        return sum(turns**2 for turns in Counter([*earlier, *dealers]).values())

    assert unevenness(table[-1] for table in tables) == min(map(unevenness, product(*tables)))
