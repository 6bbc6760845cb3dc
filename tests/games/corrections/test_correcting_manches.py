from random import Random

import pytest

from games.corrections.gaps import gap_version
from games.ledger.writes import new_key
from games.models import Seat
from scoring.conversions import restate
from scoring.entries import Log, Manche, Points, Status, Way
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import add_manche, play, state_of, url

LOG = simulate_log(Random(4), 1, Seating.singles(2), CLASSIC)


def address(match, index=0):
    return url("manche-correct", match, state_of(match).manches[index].key)


def shown(client, where, way=""):
    page = client.get(where, {"way": way}).context
    seen = [mark for mark, _words in page["surprises"]]
    return {**page["correction"].values, "seen": seen, "key": new_key()}


def points(match):
    return [score and score.points for score in state_of(match).outcome.scores]


def test_a_correction_turns_the_result_and_the_ratings(owner_client, club):
    match = play(club, manches=[(7, 4), (6, 5)], finish=True)
    before = state_of(match).manches[0]
    form = shown(owner_client, address(match)) | {"points-0": 2, "points-1": 9, "dealer": 0}
    assert owner_client.post(address(match), form).status_code == 302
    assert state_of(match).manches[0] == before._replace(dealer=0, entry=Points((2, 9)))
    assert Seat.objects.get(change__gt=0).player.name == "Bruno"


@pytest.mark.parametrize("way", list(Way))
def test_another_way_starts_from_what_is_known(owner_client, club, way):
    match = play(club, manches=[LOG])
    before = points(match)
    owner_client.post(address(match), shown(owner_client, address(match), way))
    assert (state_of(match).manches[0].entry.way, points(match)) == (way, before)


def test_another_dealer_gives_a_logs_moves_to_the_other_player(owner_client, club):
    match = play(club, manches=[LOG])
    [before] = points(match)
    owner_client.post(address(match), shown(owner_client, address(match)) | {"dealer": 0})
    assert points(match) == [before[::-1]]


def test_checking_shows_the_points_and_saves_nothing(owner_client, club):
    match = play(club, manches=[(7, 4)])
    form = shown(owner_client, address(match)) | {"points-0": 8, "do": "check"}
    for headers in ({}, {"HX-Request": "true"}):
        assert "<b>8</b>" in owner_client.post(address(match), form, headers=headers).text
    assert points(match) == [(7, 4)]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"points-0": "many"}, "“many” is not a whole number"),
        ({"points-0": ""}, "There is no score for Anne"),
        ({"dealer": "7"}, "The dealer of this manche is not at the table"),
        ({"way": "moves", "text": " "}, "Type the four cards"),
        ({"way": "moves", "text": "table: 5C KD 2S 9H\n9C x 5C"}, "Line 2: Move 1, Anne"),
        ({"way": "moves", "text": "table: 5C KD 2S 9H\n9C"}, "Manche 1 is not finished"),
    ],
)
def test_an_error_is_named_and_changes_nothing(owner_client, club, fields, said):
    match = play(club, manches=[(7, 4), (6, 5)])
    answer = owner_client.post(address(match), shown(owner_client, address(match)) | fields)
    assert (answer.status_code, points(match)) == (422, [(7, 4), (6, 5)])
    assert said in answer.text
    assert fields.get("text", "") in answer.text


def test_a_warning_is_accepted_only_for_the_entry_that_it_was_about(owner_client, club):
    match = play(club, manches=[(7, 4)])
    form = shown(owner_client, address(match)) | {"points-0": 70}
    form["accept"] = owner_client.post(address(match), form).context["preview"].accept
    assert owner_client.post(address(match), form | {"points-0": 71}).status_code == 422
    assert owner_client.post(address(match), form).status_code == 302
    assert points(match) == [(70, 4)]


def test_cutting_a_log_short_asks_first_and_moves_its_head(owner_client, club):
    match = play(club, manches=[LOG], finish=True)
    form = shown(owner_client, address(match))
    form["text"] = "\n".join(form["text"][0].splitlines()[:11])
    asked = owner_client.post(address(match), form).context
    form |= {"accept": asked["preview"].accept, "seen": asked["surprises"][0].mark}
    assert state_of(match).open_log is None
    owner_client.post(address(match), form)
    state = state_of(match)
    assert state.open_log == Log(LOG.table, LOG.moves[:10])
    assert (state.head, state.status) == (form["key"], Status.PLAYING)


def test_a_double_tap_corrects_once(owner_client, club):
    match = play(club, manches=[(7, 4)])
    form = shown(owner_client, address(match)) | {"points-0": 8}
    assert [owner_client.post(address(match), form).status_code for _ in "12"] == [302, 302]
    assert match.revisions.filter(action="correct").count() == 1


@pytest.mark.parametrize("key", [{}, {"key": "another-phones-key"}])
def test_a_late_correction_sees_both_versions_and_can_then_choose(owner_client, club, key):
    match = play(club, manches=[(7, 4)])
    form = shown(owner_client, address(match))
    owner_client.post(address(match), form | {"points-0": 8})
    answer = owner_client.post(address(match), form | {"points-0": 9} | key)
    assert (answer.status_code, points(match)) == (409, [(8, 4)])
    assert "<b>8</b>" in answer.text
    assert 'name="points-0" value="9"' in answer.text
    owner_client.post(address(match), {**answer.context["correction"].values, "key": new_key()})
    assert points(match) == [(9, 4)]


def test_a_correction_of_a_removed_manche_can_go_back_in_its_place(owner_client, club):
    match = play(club, manches=[(7, 4), (6, 5)])
    where = address(match)
    form = shown(owner_client, where) | {"number": 1}
    removal = {"do": "remove", "version": form["version"], "key": new_key()}
    assert [owner_client.post(where, removal).status_code for _ in "12"] == [302, 302]
    answer = owner_client.post(where, form | {"points-0": 8})
    assert (answer.status_code, points(match)) == (409, [(6, 5)])
    insertion = url("manche-insert", match, 1)
    assert f'action="{insertion}"' in answer.text
    owner_client.post(insertion, answer.context["correction"].values)
    assert points(match) == [(8, 4), (6, 5)]


def test_a_manche_that_was_changed_is_not_removed_unseen(owner_client, club):
    match = play(club, manches=[(7, 4)])
    form = shown(owner_client, address(match))
    owner_client.post(address(match), form | {"points-0": 8})
    answer = owner_client.post(address(match), {"do": "remove", "version": form["version"]})
    assert (answer.status_code, points(match)) == (409, [(8, 4)])


def test_two_phones_do_not_both_insert_the_forgotten_manche(owner_client, club):
    match = play(club, manches=[(7, 4), (6, 5)], finish=True)
    where = url("manche-insert", match, 2)
    form = shown(owner_client, where) | {"points-0": 1, "points-1": 10}
    assert owner_client.post(where, form).status_code == 302
    assert owner_client.post(where, form | {"key": new_key()}).status_code == 409
    assert points(match) == [(7, 4), (1, 10), (6, 5)]
    assert state_of(match).status is Status.FINISHED


def test_play_goes_on_while_an_earlier_manche_is_corrected(owner_client, club):
    match = play(club, manches=[restate(Manche(1, LOG), Way.COUNT, Seating.singles(2), CLASSIC)])
    form, head = shown(owner_client, address(match), "points"), state_of(match).head
    gap = gap_version(state_of(match), 0)
    add_manche(match, (6, 5))
    assert owner_client.post(address(match), form).status_code == 302
    assert (state_of(match).manches[0].head, gap_version(state_of(match), 0)) == (head, gap)
