"""How a match's end is told, and that another phone's manche does not take it back unseen."""

from html import unescape

import pytest

from scoring.entries import Points, Status
from scoring.rules import End, Until
from scoring.seating import Seating
from tests.evenings import play, state_of, url
from tests.forms import press

NAMES = ("Anne", "Bruno", "Chloé", "Dirk")


@pytest.mark.parametrize("route", ["match", "scoreboard", "match-share"])
@pytest.mark.parametrize(
    ("seating", "points", "words"),
    [
        (Seating.singles(2), (5, 5), "A draw"),
        (Seating.partners(4, 2), (5, 5), "A draw"),
        (Seating.singles(3), (5, 1, 5), "Anne and Chloé share first place"),
    ],
)
def test_nobody_wins_a_level_match(owner_client, club, route, seating, points, words):
    match = play(club, NAMES[: seating.players], [points], seating=seating, finish=True)
    page = unescape(owner_client.get(url(route, match)).text)
    assert page.count(words) == (2 if route == "match-share" else 1)
    for claim in (" win\n", " wins", "Winner", "🏆", 'class="winner"'):
        assert claim not in page


def test_partners_win_together(owner_client, club):
    match = play(club, NAMES, [(7, 4)], seating=Seating.partners(4, 2), finish=True)
    assert "Anne and Chloé win" in owner_client.get(url("match", match)).text


@pytest.mark.parametrize(
    ("button", "status"),
    [("Replace it, and keep", Status.FINISHED), ("Replace it with mine", Status.PLAYING)],
)
def test_replacing_the_deciding_manche_says_that_it_reopens(owner_client, club, button, status):
    match = play(club, manches=[(7, 4)], end=End(Until.POINTS, 7))
    mine = {"form": "points", "points-0": 6, "points-1": 5, "lineup": state_of(match).lineup}
    clash = owner_client.post(url("match-save", match), mine | {"after": ""})
    assert "the match would be in play again" in clash.text
    press(clash, button)
    assert (state_of(match).manches[0].entry, state_of(match).status) == (Points((6, 5)), status)
