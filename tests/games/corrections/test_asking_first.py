"""A correction neither reopens a match nor drops its moves before its user has been told."""

import re
from datetime import timedelta
from html import unescape
from random import Random

import pytest

from games.models import Seat
from games.play.entering import Typed
from scoring.conversions import restate
from scoring.entries import Manche, Points, Status, Way
from scoring.rules import CLASSIC, End, Until
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import play, state_of, url
from tests.forms import press

LOG = simulate_log(Random(4), 1, Seating.singles(2), CLASSIC)
TO_12 = End(Until.POINTS, 12)
REOPENS = "The match would be in play again"
LOSES_MOVES = "the manche loses its logged moves"


def manche_url(name, match, index=0):
    return url(name, match, state_of(match).manches[index].key)


def link(page, words):
    return unescape(re.search(f'href="([^"]*)"[^>]*>{words}</a>', page.text)[1])


def correct(client, club):
    match = play(club, manches=[(7, 4), (6, 5)], end=TO_12)
    page = client.get(manche_url("manche-correct", match))
    return match, press(page, "Save", {"points-0": 5, "points-1": 6})


def remove(client, club):
    match = play(club, manches=[(7, 4), (6, 5)], end=TO_12)
    return match, press(client.get(manche_url("manche-correct", match)), "Remove this manche")


def insert_a_tie(client, club):
    match = play(club, manches=[(6, 5)], end=End(Until.POINTS, 6))
    page = client.get(url("manche-insert", match, 1))
    return match, press(page, "Save", {"points-0": 5, "points-1": 6})


def drop_a_move(client, club):
    match = play(club, manches=[(7, 4), LOG], end=End(Until.MANCHES, 2))
    page = client.get(manche_url("manche-mend", match, 1), {"at": 47, "do": "drop"})
    return match, press(page, "Save")


def raise_the_target(client, club):
    match = play(club, manches=[(7, 4), (6, 5)], end=TO_12)
    return match, press(client.get(url("match-details", match)), "Save", {"target": 21})


CHANGES = [correct, remove, insert_a_tie, drop_a_move, raise_the_target]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(
    ("answer", "status"), [("keep", Status.FINISHED), ("reopen", Status.PLAYING)]
)
def test_a_match_taken_from_its_end_stays_finished_or_reopens_as_told(
    owner_client, club, change, answer, status
):
    match, asked = change(owner_client, club)
    before = state_of(match)
    assert (asked.status_code, before.status) == (422, Status.FINISHED)
    assert REOPENS in asked.text
    verb = "Remove it" if change is remove else "Save"
    assert press(asked, f"{verb}, and {answer}").status_code == 302
    assert state_of(match) != before
    assert state_of(match).status is status
    assert Seat.objects.filter(counts=True).exists() == (status is Status.FINISHED)
    press(owner_client.get(url("match", match)), "Undo")
    assert state_of(match) == before


def test_a_match_without_a_complete_manche_cannot_be_kept_finished(owner_client, club):
    match = play(club, manches=[(7, 4)], finish=True)
    asked = press(owner_client.get(manche_url("manche-correct", match)), "Remove this manche")
    assert REOPENS in asked.text
    assert "keep the match finished" not in asked.text
    press(asked, "Remove it", {"keep_finished": "yes"})
    assert (state_of(match).manches, state_of(match).status) == ((), Status.PLAYING)


def test_an_entry_that_reaches_the_target_after_all_declares_nothing(owner_client, club):
    match, asked = correct(owner_client, club)
    press(asked, "Save, and keep", {"points-0": 8, "points-1": 3})
    assert (state_of(match).manches[0].entry, state_of(match).declared) == (Points((8, 3)), None)


def test_an_error_comes_before_the_question(owner_client, club):
    match = play(club, manches=[LOG, (7, 4)], end=End(Until.MANCHES, 2))
    page = owner_client.get(manche_url("manche-mend", match), {"at": 47, "do": "drop"})
    answer = press(owner_client.get(link(page, "Change the opening cards or the dealer")), "Save")
    assert "Manche 1 is not finished" in answer.text
    assert REOPENS not in answer.text


def test_a_date_in_the_future_is_asked_about_once(owner_client, club):
    match, day = play(club), club.today + timedelta(days=2)
    asked = press(owner_client.get(url("match-details", match)), "Save", {"day": day})
    assert "The date is in the future" in asked.text
    assert press(asked, "Save anyway", {"day": day + timedelta(days=1)}).status_code == 422
    assert press(asked, "Save anyway").status_code == 302
    page = owner_client.get(url("match-details", match))
    assert press(page, "Save", {"title": "Final"}).status_code == 302


@pytest.mark.parametrize("way", [Way.COUNT, Way.PILES, Way.POINTS])
def test_a_log_gives_way_to_another_entry_only_after_a_warning(owner_client, club, way):
    match = play(club, manches=[LOG])
    page = owner_client.get(manche_url("manche-correct", match), {"way": way})
    assert LOSES_MOVES in page.text
    asked = press(page, "Save", {"seen": []})
    assert LOSES_MOVES in asked.text
    assert state_of(match).manches[0].entry == LOG
    assert press(page, "Save").status_code == 302
    assert state_of(match).manches[0].entry.way is way


@pytest.mark.parametrize(("way", "warns"), [("points", True), ("count", True), ("piles", False)])
def test_piles_say_that_another_tab_loses_their_cards(owner_client, club, way, warns):
    match = play(club, manches=[restate(Manche(1, LOG), Way.PILES, Seating.singles(2), CLASSIC)])
    page = owner_client.get(manche_url("manche-correct", match), {"way": way})
    assert ("loses the cards" in page.text) == warns


@pytest.fixture
def mended(owner_client, club):
    """A match, and the form that follows the mending of its first move."""
    match = play(club, manches=[Typed("table: 5C KD 2S 9H\n4C\n3H")])
    mend = {"at": 0, "do": "replace", "line": "4S"}
    page = owner_client.get(manche_url("manche-mend", match), mend)
    return match, owner_client.get(link(page, "Change the opening cards or the dealer"))


def save_with_warnings(page, typed):
    return press(press(page, "Check", typed), "Save")


def played(match):
    return [move.card.code for move in state_of(match).open_log.moves]


def test_mends_go_along_to_another_dealer_and_through_the_tabs(owner_client, mended):
    match, page = mended
    page = owner_client.get(link(owner_client.get(link(page, "Count")), "Moves"))
    assert save_with_warnings(page, {"dealer": 0}).status_code == 302
    assert (played(match), state_of(match).dealer) == (["4S", "3H"], 0)


def test_what_was_typed_goes_back_to_the_mending(owner_client, mended):
    _match, page = mended
    text = page.context["correction"].values["text"][0].replace("K♦", "Q♦")
    back = owner_client.get(press(page, "Mend one move by tapping", {"text": text}).url)
    assert back.context["draft"].text == text


def test_mends_do_not_overwrite_a_change_made_since(owner_client, mended):
    match, page = mended
    other = owner_client.get(manche_url("manche-correct", match))
    save_with_warnings(other, {"text": "table: 5C KD 2S 9H\n4D"})
    again = owner_client.get(page.wsgi_request.get_full_path())
    assert save_with_warnings(again, {}).status_code == 409
    assert played(match) == ["4D"]
