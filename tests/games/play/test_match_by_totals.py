"""The page of a match that is known only by its totals, outside any evening."""

import pytest

from tests.club_evenings import slip
from tests.evenings import play, state_of, url
from tests.queued_saves import points, send
from tests.table_phones import Offline


@pytest.fixture
def match(club):
    return play(club, manches=[(7, 4)])


def test_it_shows_the_totals_and_the_winner_and_no_form(owner_client, match):
    assert "Only the totals</a>" in owner_client.get(url("match", match)).text
    slip(match, (14, 31))
    page, board = (owner_client.get(url(name, match)).text for name in ("match", "scoreboard"))
    assert '<b class="">31</b>' in page
    assert "<b>31</b>" in board
    assert all("Bruno wins" in html for html in (page, board))
    assert "Correct the totals" in page
    assert not any(part in page for part in ("data-entry", "do-reopen", "do-finish", '"line"'))


def test_an_entry_that_arrives_for_it_can_start_a_rematch(owner_client, club, match):
    phone = Offline(owner_client, match)
    slip(match, (14, 31))

    assert list(phone.enter(points(5, 6)).choices) == ["rematch", "discard"]
    assert phone.enter(points(5, 6) | {"play_on": "yes"}).outcome == "refused"
    assert phone.enter(points(5, 6) | {"rematch": "yes"}).outcome == "saved"

    assert state_of(match).totals == (14, 31)
    assert len(state_of(match.rematches.get()).manches) == 1


def test_it_is_finished_already_cannot_be_reopened_and_can_be_undone(owner_client, match):
    slip(match, (14, 31))
    undo = {"form": "undo", "target": match.revisions.last().key}
    assert send(owner_client, match, {"form": "finish"}).outcome == "saved"
    assert send(owner_client, match, {"form": "reopen"}).outcome == "dropped"
    assert send(owner_client, match, undo).outcome == "saved"
    assert (state_of(match).totals, state_of(match).outcome.standing.totals) == (None, (7, 4))
