from itertools import permutations
from random import Random

import pytest

from scoring.draw import Round, Sides, draw_by_standing
from tests.scoring.draws import evening_of, every_round, least_faults, repeats, with_a_past


def in_order(evening, seed=1):
    return draw_by_standing(evening, ranks={p: p for p in evening.players}, seed=seed)


def company(drawn):
    return [sorted(table) for table in drawn.tables]


def test_the_best_sit_at_table_one_and_the_short_tables_are_last():
    ranks = {player: 11 - player for player in range(1, 11)}
    drawn = draw_by_standing(evening_of(10), ranks=ranks, seed=1)
    assert company(drawn) == [[7, 8, 9, 10], [4, 5, 6], [1, 2, 3]]


def test_the_seed_orders_level_players_and_a_newcomer_is_last():
    ranks = {2: 1, 3: 2, 4: 2, 5: 2}
    rounds = [draw_by_standing(evening_of(5, 2), ranks=ranks, seed=seed) for seed in range(20)]
    assert {tuple(company(drawn)[0]) for drawn in rounds} == {(2, 3), (2, 4), (2, 5)}
    assert {drawn.out for drawn in rounds} == {(1,)}


def test_the_lowest_of_those_who_sat_out_least_sit_out():
    played = (Round(((1, 2, 3, 5),), (4,)),)
    assert in_order(evening_of(6, sit_out=True, played=played)).out == (3, 5)


def test_a_fixed_pair_is_placed_as_one_and_avoids_a_rematch():
    played = (Round(((1, 3, 2, 4), (5, 7, 6, 8)), (9, 10), partners=True),)
    drawn = in_order(evening_of(10, 4, Sides.FIXED_PAIRS, played=played))
    assert (company(drawn), drawn.out) == ([[1, 2, 5, 6], [3, 4, 9, 10]], (7, 8))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("table", [4, 6])
def test_partners_are_drawn_within_the_table_with_the_fewest_repeats(table, seed):
    evening = with_a_past(evening_of(table, table, Sides.DRAWN_PARTNERS), 4, Random(seed))
    drawn = in_order(evening)
    least = least_faults(evening, every_round(evening, drawn), 1)
    assert repeats([*evening.played, drawn]) == least[1:3]


def test_at_tables_of_two_the_nearest_neighbour_is_swapped_in():
    played = (Round(((1, 2), (3, 5), (4, 7), (6, 8))),)
    assert company(in_order(evening_of(8, 2, played=played))) == [[1, 3], [2, 4], [5, 6], [7, 8]]


@pytest.mark.parametrize("seed", range(20))
def test_no_swaps_between_neighbouring_tables_avoid_more_rematches(seed):
    evening = with_a_past(evening_of(6, 2), 1 + seed % 5, Random(seed))

    def is_near(tables):
        moves = [(at, (player - 1) // 2) for at, table in enumerate(tables) for player in table]
        crossings = [move for move in moves if move[0] != move[1]]
        return all(abs(a - b) == 1 for a, b in crossings) and len(set(crossings)) == len(crossings)

    seatings = [(order[:2], order[2:4], order[4:]) for order in permutations(range(1, 7))]
    least = min(repeats([*evening.played, Round(t)]) for t in seatings if is_near(t))
    drawn = in_order(evening)
    assert is_near(drawn.tables)
    assert repeats([*evening.played, drawn]) == least


def test_tables_are_numbered_to_suit_someone_who_stays():
    played = (Round(((4, 5, 7), (3, 6, 8), (1, 2, 9))),)
    drawn = in_order(evening_of(9, 3, staying=frozenset({1}), played=played))
    assert company(drawn) == [[4, 5, 6], [7, 8, 9], [1, 2, 3]]


def test_of_two_who_stay_and_must_meet_only_one_moves():
    played = (Round(((1, 4, 7), (2, 8, 9), (3, 5, 6))),)
    drawn = in_order(evening_of(9, 3, staying=frozenset({1, 2, 4}), played=played))
    assert company(drawn) == [[4, 5, 6], [1, 2, 3], [7, 8, 9]]
