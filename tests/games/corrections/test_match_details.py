import re
from datetime import UTC, date, datetime
from html import unescape
from random import Random

import pytest

from games.models import Seat
from scoring.entries import Status
from scoring.rules import FLEMISH, End, Until
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import play, state_of, url

SECOND_HALF_PAST_TWO = datetime(2025, 10, 26, 1, 30, tzinfo=UTC)
THREE = ("Anne", "Bruno", "Chloé")


def shown(client, match):
    form = client.get(url("match-details", match)).context["form"]
    fields = {field.name: "" if field.value() is None else field.value() for field in form}
    return fields | {"time": fields["time"] and f"{fields['time']:%H:%M}"}


def change(client, match, fields, *, accept=False):
    form = shown(client, match) | fields
    answer = client.post(url("match-details", match), form)
    if accept:
        form["seen"] = [mark for mark, _words in answer.context["surprises"]]
        answer = client.post(url("match-details", match), form)
    return answer


def totals(match):
    return dict(Seat.objects.filter(match=match).values_list("player__name", "points"))


@pytest.mark.parametrize(
    ("fields", "played"),
    [
        ({"title": "Café"}, SECOND_HALF_PAST_TWO),
        ({"time": "02:45"}, datetime(2025, 10, 26, 1, 45, tzinfo=UTC)),
        ({"time": "01:45"}, datetime(2025, 10, 25, 23, 45, tzinfo=UTC)),
        ({"time": ""}, date(2025, 10, 26)),
        ({"time": "", "day": ""}, None),
    ],
)
def test_a_time_in_the_repeated_hour_moves_only_as_told(owner_client, club, fields, played):
    match = play(club, played=SECOND_HALF_PAST_TWO)
    assert change(owner_client, match, fields).status_code == 302
    assert state_of(match).played == played


def test_an_untouched_form_leaves_nothing_to_take_back(owner_client, club):
    match = play(club, manches=[(7, 4)], rules=FLEMISH.changed({"suit": "hearts"}))
    change(owner_client, match, {"note": "one\r\ntwo"})
    change(owner_client, match, {"note": "one\r\ntwo"})
    assert match.revisions.filter(action="details", before__isnull=False).count() == 1
    assert state_of(match).note == "one\ntwo"


def test_points_and_deals_follow_a_player_who_moves_round(owner_client, club):
    match = play(club, THREE, [(6, 3, 2)], finish=True)
    assert change(owner_client, match, {"seat-0": 2, "seat-2": 0}).status_code == 302
    state = state_of(match)
    assert state.names == ("Chloé", "Bruno", "Anne")
    assert state.names[state.manches[0].dealer] == "Chloé"
    assert totals(match) == {"Anne": 6, "Bruno": 3, "Chloé": 2}


def test_points_change_hands_only_once_that_has_been_shown(owner_client, club):
    match = play(club, manches=[(7, 4)])
    swap = {"name-0": "Bruno", "name-1": "Anne"}
    assert "The total of Anne would go from 7 to 4." in change(owner_client, match, swap).text
    assert totals(match) == {"Anne": 7, "Bruno": 4}
    change(owner_client, match, swap, accept=True)
    assert totals(match) == {"Anne": 4, "Bruno": 7}


def test_another_order_of_play_is_announced_for_a_log(owner_client, club):
    log = simulate_log(Random(2), 2, Seating.singles(3), FLEMISH)
    match = play(club, THREE, [log], rules=FLEMISH)
    before = totals(match)
    assert change(owner_client, match, {"seat-0": 1, "seat-1": 2, "seat-2": 0}).status_code == 302
    assert totals(match) == before
    assert "order of play changes" in change(owner_client, match, {"seat-0": 1, "seat-1": 0}).text


def test_a_new_name_is_asked_about_before_it_becomes_a_player(owner_client, club):
    match = play(club, manches=[(7, 4)], finish=True)
    assert "Did you mean Bruno?" in change(owner_client, match, {"name-1": "Brunno"}).text
    assert club.players.count() == 2
    change(owner_client, match, {"name-1": "Dirk"}, accept=True)
    assert totals(match) == {"Anne": 7, "Dirk": 4}
    assert club.players.get(name="Bruno").career == ""


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"preset": "classic"}, "Manche 2: Move"),
        ({"name-2": "Chloé"}, "Manche 1: This manche was entered for 2 sides"),
        ({"name-1": "anne"}, "Anne cannot sit in two seats."),
        ({"seat-1": 0}, "Anne and Bruno cannot both have seat 1."),
        ({"side-1": 0}, "on sides of equal size"),
        ({"name-0": "", "name-1": ""}, "two to six players"),
        ({"day": ""}, "A time needs a date."),
    ],
)
def test_an_impossible_change_is_refused_with_its_cause(owner_client, club, fields, said):
    log = simulate_log(Random(3), 0, Seating.singles(2), FLEMISH)
    match = play(club, manches=[(7, 4), log], rules=FLEMISH)
    before = state_of(match)
    answer = change(owner_client, match, fields)
    assert (answer.status_code, state_of(match), club.players.count()) == (422, before, 2)
    assert said in answer.text


def test_a_further_end_reopens_the_match_after_saying_so(owner_client, club):
    match = play(club, manches=[(7, 4)], end=End(Until.POINTS, 7))
    assert "in play again" in change(owner_client, match, {"target": 21}).text
    change(owner_client, match, {"target": 21}, accept=True)
    assert state_of(match).status is Status.PLAYING


def test_a_late_change_sees_both_versions_and_can_then_choose(owner_client, club):
    match = play(club)
    form = shown(owner_client, match)
    change(owner_client, match, {"title": "Theirs"})
    answer = owner_client.post(url("match-details", match), form | {"title": "Mine"})
    assert (answer.status_code, state_of(match).title) == (409, "Theirs")
    assert answer.context["differences"] == [("Title", "Theirs", "Mine")]
    owner_client.post(url("match-details", match), answer.context["form"].data.dict())
    assert state_of(match).title == "Mine"


def test_a_match_counts_unless_it_is_hidden_or_reopened(owner_client, club):
    match = play(club, manches=[(7, 4)], finish=True)
    for wish, rated in (("hide", 0), ("unhide", 2), ("reopen", 0)):
        owner_client.post(url("match-status", match), {"do": wish})
        assert club.players.exclude(career="").count() == rated


def test_a_surprise_that_was_seen_in_one_language_is_not_asked_in_another(owner_client, club):
    match = play(club, manches=[(7, 4)])
    address, form = url("match-details", match), shown(owner_client, match) | {"name-0": "Zoé"}
    asked = owner_client.post(address, form, headers={"Accept-Language": "fr"})
    seen = list(map(unescape, re.findall(r'name="seen" value="([^"]*)"', asked.text)))
    assert owner_client.post(address, form | {"seen": seen, "name-0": "Rik"}).status_code == 422
    owner_client.post(address, form | {"seen": seen}, headers={"Accept-Language": "nl"})
    assert totals(match) == {"Zoé": 7, "Bruno": 4}
