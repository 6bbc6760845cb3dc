"""Late arrivals, leavers, and players who stay at one table."""

from dataclasses import replace

import pytest

from scoring.draw import CannotDraw, Cause, Evening, Round, Sides, draw_by_standing, draw_mixed
from tests.scoring.draws import evening_of, repeats, seated


def tables_of(player, rounds):
    return [at for drawn in rounds for at, table in enumerate(drawn.tables) if player in table]


def company(rounds):
    return [[set(table) for table in drawn.tables] for drawn in rounds]


@pytest.mark.parametrize("seed", range(5))
def test_a_late_arrival_has_had_a_turn_out(seed):
    played = draw_mixed(evening_of(8), rounds=1, seed=seed)
    rest = draw_mixed(evening_of(9, sit_out=True, played=played), rounds=8, seed=seed)
    assert sorted(drawn.out for drawn in rest) == [(player,) for player in range(1, 9)]


@pytest.mark.parametrize("now", [15, 16, 17])
def test_after_one_round_the_rest_still_has_no_repeats(now):
    played = draw_mixed(evening_of(16), rounds=1, seed=1)
    rest = draw_mixed(evening_of(now, played=played), rounds=4, seed=2)
    assert repeats(played + rest) == (0, 0)
    assert sorted(seated(rest[0])) == list(range(1, now + 1))


def test_an_earlier_plan_that_cannot_be_bettered_is_kept():
    plan = draw_mixed(evening_of(15, 3), rounds=7, seed=1)
    rest = draw_mixed(evening_of(15, 3, played=plan[:2]), rounds=5, seed=2, planned=plan[2:])
    assert company(rest) == company(plan[2:])


def test_a_leaver_costs_an_earlier_plan_no_repeats():
    plan = draw_mixed(evening_of(32), rounds=9, seed=1)
    rest = draw_mixed(evening_of(31, played=plan[:3]), rounds=6, seed=2, planned=plan[3:])
    assert repeats(plan[:3] + rest) == (0, 0)


def test_an_odd_player_waits_and_then_takes_over_a_leavers_turns():
    evening = evening_of(7, 4, Sides.FIXED_PAIRS)
    [drawn] = draw_mixed(evening, rounds=1, seed=1)
    assert sorted([*seated(drawn), *drawn.out]) == [1, 2, 3, 4, 5, 6]
    evening = replace(
        evening,
        players=(1, 3, 4, 5, 6, 7),
        pairs=((1, 7), (3, 4), (5, 6)),
        played=(Round(((1, 3, 2, 4),), (5, 6), partners=True),),
    )
    assert {drawn.out for drawn in draw_mixed(evening, rounds=2, seed=1)} == {(1, 7), (3, 4)}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sides", Sides)
@pytest.mark.parametrize("players", [20, 22])
def test_those_who_stay_have_a_table_each_all_evening(players, sides, seed):
    evening = evening_of(players, 4, sides, staying=frozenset({3, 8, 11}))
    played = draw_mixed(evening, rounds=2, seed=seed)
    evening = replace(evening, players=evening.players[:-2], played=played)
    rounds = played + draw_mixed(evening, rounds=2, seed=seed)
    homes = [set(tables_of(player, rounds)) for player in evening.staying]
    assert [len(home) for home in homes] == [1, 1, 1]
    assert len(set.union(*homes)) == 3


@pytest.mark.parametrize("first", [1, 7])
def test_a_staying_player_at_every_table_need_cost_no_repeats(first):
    evening = evening_of(28, staying=frozenset(range(1, 29, 4)))
    rounds = draw_mixed(evening, rounds=first, seed=1)
    if first < 7:
        rounds += draw_mixed(replace(evening, played=rounds), rounds=7 - first, seed=2)
    assert repeats(rounds) == (0, 0)
    assert sorted(tables_of(p, rounds) for p in evening.staying) == [[at] * 7 for at in range(7)]


def test_a_table_is_kept_for_someone_who_sits_out():
    played = (Round(((1, 2), (3, 4)), (5,)),)
    evening = evening_of(5, 2, staying=frozenset({1, 5}), played=played)
    drawn = draw_by_standing(evening, ranks={5: 1, 2: 2, 3: 3, 4: 4, 1: 5}, seed=1)
    assert (drawn.out, tables_of(5, [drawn])) == ((1,), [1])


def test_someone_whose_table_has_gone_moves_once():
    played = (Round(((1, 2), (3, 4), (5, 6), (7, 8))),)
    evening = Evening(players=(1, 2, 3, 4, 5, 8), table=2, staying=frozenset({8}), played=played)
    assert len(set(tables_of(8, draw_mixed(evening, rounds=4, seed=1)))) == 1


@pytest.mark.parametrize(
    ("evening", "rounds", "cause", "players"),
    [
        (evening_of(8, 7), 1, Cause.TABLE_SIZE, ()),
        (evening_of(10, 5, Sides.FIXED_PAIRS), 1, Cause.NO_PARTNERS, ()),
        (evening_of(4, played=(Round(((1, 2, 3, 4),)),) * 19), 2, Cause.ROUNDS, ()),
        (evening_of(201), 1, Cause.TOO_MANY, ()),
        (evening_of(5, 4, Sides.FIXED_PAIRS, pairs=((1, 2), (3, 9))), 1, Cause.TOO_FEW, ()),
        (Evening(players=(1, 2, 3, 2)), 1, Cause.TWICE, (2,)),
        (evening_of(4, 4, Sides.FIXED_PAIRS, pairs=((1, 2), (1, 3))), 1, Cause.TWICE, (1,)),
        (evening_of(4, played=(Round(((1, 2, 3),), (3, 4)),)), 1, Cause.TWICE, (3,)),
    ],
)
def test_an_evening_that_cannot_be_drawn_says_why(evening, rounds, cause, players):
    with pytest.raises(CannotDraw) as refused:
        draw_mixed(evening, rounds=rounds, seed=1)
    assert (refused.value.cause, refused.value.players) == (cause, players)
