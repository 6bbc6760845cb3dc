from fractions import Fraction

import pytest

from scoring.championship import Finish, Gives, Scheme, championship, least_matches

A, B, C, D, GUEST, OTHER_GUEST = range(6)
GUESTS = {GUEST, OTHER_GUEST}
PLACES = Scheme(Gives.PLACES, (10, 7, 4))


def evening(*lines):
    """Each line as its players and its points."""
    return [
        Finish(
            player, line, 1 + sum(p > points for *_, p in lines), Fraction(points), Fraction(line)
        )
        for line, (*players, points) in enumerate(lines)
        for player in players
    ]


def table(scheme, *evenings):
    contenders = championship(dict(enumerate(evenings)), GUESTS, scheme)
    return {one.player: (one.rank, one.total) for one in contenders}


def test_an_evening_gives_its_points_or_its_wins():
    evenings = evening((A, Fraction(63, 4)), (B, 9)), evening((A, Fraction(1, 3)), (B, 0))
    assert table(Scheme(), *evenings) == {A: (1, Fraction(193, 12)), B: (2, 9)}
    assert table(Scheme(Gives.WINS), *evenings) == {B: (1, 2), A: (2, 0)}


def test_level_players_share_their_places_points_and_a_place_past_the_list_gives_nothing():
    assert table(PLACES, evening((A, 9), (B, 5), (C, 5), (D, 5))) == {
        A: (1, 10),
        **dict.fromkeys((B, C, D), (2, Fraction(11, 3))),
    }


def test_guests_are_left_out_before_places_are_paid_but_keep_their_win():
    contenders = championship(
        {1: evening((GUEST, 9), (A, 5), (OTHER_GUEST, 5), (B, 1))}, GUESTS, PLACES
    )
    assert [(one.player, one.total, one.won) for one in contenders] == [(A, 10, 0), (B, 7, 0)]


def test_a_pair_takes_one_place_unless_both_are_guests():
    with_one = evening((A, B, 9), (C, GUEST, 7), (D, OTHER_GUEST, 5))
    assert table(PLACES, with_one) == {A: (1, 10), B: (1, 10), C: (3, 7), D: (4, 4)}
    assert table(PLACES, evening((GUEST, OTHER_GUEST, 9), (A, B, 7))) == {A: (1, 10), B: (1, 10)}


def test_a_dropped_evening_still_counts_for_coming_for_the_minimum_and_as_won():
    evenings = {1: evening((A, 3), (B, 2)), 2: evening((B, 9), (A, 8)), 3: evening((A, 8))}
    first, second = championship(evenings, (), Scheme(best=1, for_coming=2, least_evenings=3))
    assert (first.rank, first.total, first.came, first.won, first.dropped) == (1, 14, 3, 2, {1, 3})
    assert (second.rank, second.total, second.dropped) == (None, 13, {1})


def test_an_evening_that_does_not_count_gives_nothing_at_all():
    evenings = {1: evening((A, 30), (C, 2)), 2: evening((B, 9), (A, 8))}
    contenders = championship(evenings, (), Scheme(best=1, for_coming=1, left_out={1}))
    assert [(one.player, one.total, one.came, one.won, one.dropped) for one in contenders] == [
        (B, 10, 1, 1, set()),
        (A, 9, 1, 0, set()),
    ]


def test_evenings_won_part_level_players_and_a_shared_first_place_is_one():
    evenings = evening((A, 6), (B, 6), (C, 5)), evening((D, 9), (C, 5), (A, 4), (B, 4))
    assert table(Scheme(), *evenings) == {A: (1, 10), B: (1, 10), C: (3, 10), D: (4, 9)}


def test_totals_that_look_alike_are_told_apart():
    near = evening((GUEST, 99), (A, Fraction(1, 3)), (B, Fraction(333_333_333_333_333_333, 10**18)))
    assert [rank for rank, _total in table(Scheme(), near).values()] == [1, 2]


@pytest.mark.parametrize(
    ("played", "fixed", "least"),
    [([2, 30], None, 10), ([31], None, 11), ([1], None, 1), ([], None, 1), ([90], 5, 5)],
)
def test_the_least_number_of_matches(played, fixed, least):
    assert least_matches(played, fixed) == least
