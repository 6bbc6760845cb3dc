"""Ratings are stored, so another version of their library must not work them out differently."""

import pytest

from games.ledger.rating_replay import rate
from games.ledger.ratings import Career, Result


@pytest.mark.parametrize("strong_seat", [0, 1])
def test_a_tie_moves_unequal_players_towards_each_other(strong_seat):
    careers = [Career(mu=20, sigma=8)]
    careers.insert(strong_seat, Career(mu=35, sigma=4))
    after = rate(careers, [Result(side, 1, *[0] * 8) for side in (0, 1)])
    strong, weak = after[strong_seat], after[1 - strong_seat]
    # By Weng and Lin's algorithm 1, with beta 25 and tau 25/300.
    assert (strong.mu, weak.mu) == pytest.approx((34.955494, 20.177967), abs=1e-5)
