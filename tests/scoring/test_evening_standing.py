from fractions import Fraction

import pytest

from scoring.entries import Status
from scoring.evening_standing import Ranking, RoundResult, TableResult, standing
from scoring.ranks import shared_ranks

FOURS = Ranking(full_sides=4, fixed_manches=True)


def table(scores, status=Status.FINISHED, **more):
    """`scores` maps a player, or a tuple of partners, to their total."""
    sides = tuple(side if type(side) is tuple else (side,) for side in scores)
    totals = tuple(scores.values())
    return TableResult(1, sides, totals, shared_ranks(totals), status, **more)


def figures(players, *rounds, ranking=FOURS):
    entrants = [player if type(player) is tuple else (player,) for player in players]
    places = standing(entrants, rounds, ranking)
    return {place.players[0]: (place.rank, place.points, place.wins) for place in places}


def test_first_place_gives_two_wins_alone_and_one_if_shared():
    played = RoundResult([table({1: 20, 2: 10, 3: 9, 4: 5}), table({5: 15, 6: 15, 7: 10, 8: 4})])
    got = figures(range(1, 9), played)
    assert [got[player] for player in (1, 5, 6, 2, 7)] == [
        *((1, 20, 2), (2, 15, 1), (2, 15, 1), (4, 10, 0), (4, 10, 0))
    ]


@pytest.mark.parametrize(("fixed_manches", "points"), [(True, Fraction(63, 4)), (False, 21)])
def test_a_short_table_scales_its_wins_and_only_fixed_manches_its_points(fixed_manches, points):
    played = RoundResult([table({1: 21, 2: 15, 3: 9})])
    got = figures([1, 2, 3], played, ranking=Ranking(4, fixed_manches))
    assert got[1] == (1, points, Fraction(3, 2))


def test_sitting_out_and_an_abandoned_match_give_the_mean_of_the_finished_players():
    tables = [
        table({1: 20, 2: 12, 3: 8, 4: 4}),
        table({5: 24, 6: 12, 7: 12}),
        table({8: 30, 9: 0, 10: 0}, Status.ABANDONED),
        table({11: 8, 12: 4, 13: 0}, Status.PLAYING),
    ]
    got = figures(range(1, 15), RoundResult(tables, out=[14]))
    mean = (Fraction(44 + 36, 7), Fraction(7, 2) / 7)
    assert [got[player][1:] for player in (14, 8, 9, 11)] == [mean, mean, mean, (6, 0)]


def test_sitting_out_gives_nothing_until_a_table_has_finished():
    played = RoundResult([table({1: 5, 2: 3, 3: 2, 4: 1}, Status.PLAYING)], out=[5])
    assert figures(range(1, 6), played)[5] == (5, 0, 0)


def test_a_hidden_match_and_absence_give_nothing():
    played = RoundResult([table({1: 20, 2: 9, 3: 9, 4: 6}, hidden=True), table({5: 9, 6: 9})])
    got = figures(range(1, 8), played)
    assert got[1] == got[7] == (3, 0, 0)


def test_a_leaver_gets_nothing_and_the_stand_in_keeps_the_mean_of_the_others():
    left = table({5: 20, 2: 12, 3: 8, 4: 4}, leavers=frozenset([1]), stand_ins=frozenset([5]))
    got = figures(range(1, 6), RoundResult([left], out=[5]))
    assert (got[1][1:], got[5][1:]) == ((0, 0), (8, 0))


def test_level_players_are_parted_by_the_other_figure():
    played = RoundResult([table({1: 16, 2: 12, 3: 8, 4: 8}), table({5: 20, 6: 16, 7: 4, 8: 4})])
    by_points = figures(range(1, 9), played)
    by_wins = figures(range(1, 9), played, ranking=FOURS._replace(by_wins=True))
    assert [by_points[player][0] for player in (5, 1, 6)] == [1, 2, 3]
    assert [by_wins[player][0] for player in (5, 1, 6, 2, 3, 4)] == [1, 2, 3, 4, 5, 5]


def test_a_fixed_pair_takes_one_place_and_keeps_a_match_that_one_of_them_left():
    first = RoundResult([table({(1, 2): 30, (3, 4): 14}, leavers=frozenset([1]))], out=[5, 6])
    got = figures([(1, 2), (3, 4), (5, 6)], first, ranking=Ranking(2, True))
    assert got == {1: (1, 30, 2), 5: (2, Fraction(58, 3), Fraction(2, 3)), 3: (3, 14, 0)}
