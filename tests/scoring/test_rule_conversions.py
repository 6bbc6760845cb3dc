import pytest

from scoring.conversions import restate
from scoring.entries import Claim, Count, Log, Manche, Piles, Points, Way
from scoring.rules import CLASSIC
from tests.scoring.shorthand import TWO, cards, log

LOST_LOG = log("A♣ 4♦ 3♠ K♥", "K♦ x K♥", "4♥ x 4♦", "3♥ x 3♠", "A♦ x A♣", "9♣")


def restated(entry, way):
    return restate(Manche(1, entry), way, TWO, CLASSIC)


def test_a_lost_log_gives_the_piles_so_far():
    piles = (cards("K♦ K♥ 3♥ 3♠"), cards("4♥ 4♦ A♦ A♣"))
    assert restated(LOST_LOG, Way.PILES) == Piles(piles, (0, 1))


def test_a_lost_log_gives_a_count_its_point_cards_and_wips_but_no_majority():
    claims = (Claim(), Claim(point_cards=cards("A♦ A♣")))
    assert restated(LOST_LOG, Way.COUNT) == Count(claims, (0, 1))


def test_a_count_gives_the_piles_their_point_cards():
    entry = Count((Claim(point_cards=cards("10♦ A♠")), Claim()), (2, 0), rest=1)
    assert restated(entry, Way.PILES) == Piles((cards("10♦ A♠"), cards("2♥ A♥ A♦ A♣")), (2, 0))


@pytest.mark.parametrize(
    ("entry", "way"),
    [
        *((Log(), way) for way in Way),
        (LOST_LOG, Way.POINTS),
        (Points((7, 4)), Way.COUNT),
        (Points((7, 4)), Way.PILES),
        (Piles(((), ()), (0, 0), rest=1), Way.MOVES),
    ],
)
def test_nothing_is_made_up(entry, way):
    assert restated(entry, way) is None
