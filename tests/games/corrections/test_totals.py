"""A match that is known only by its totals is entered, corrected and taken back on the site."""

import pytest

from games.corrections.surprises import Surprising
from games.corrections.totals import set_totals
from games.ledger.rebuilding import rebuild
from games.ledger.refusals import Impossible
from games.ledger.writes import Write
from games.models import Seat
from games.play import matches
from games.play.undoing import undo
from scoring.entries import Status
from scoring.rules import End, Until
from tests import club_evenings
from tests.evenings import add_manche, play, state_of, url
from tests.forms import press
from tests.totals import give_totals

TRIO = ("Rita", "Jef", "Noël")
FOUR = End(Until.MANCHES, 4)
SLIP = {"total-0": 21, "total-1": 15, "total-2": 9}


def page_of(client, match):
    return client.get(url("match-totals", match))


@pytest.fixture
def match(club):
    return play(club, TRIO, end=FOUR)


@pytest.fixture
def slipped(match):
    give_totals(match, 21, 15, 9)
    return match


@pytest.mark.parametrize("end", [End(), FOUR, End(Until.POINTS, 50)])
def test_totals_finish_rank_and_rate_a_match_whatever_its_end(owner_client, club, end):
    match = play(club, TRIO, end=end)
    assert press(page_of(owner_client, match), "Save", SLIP).url == url("match", match)
    seats = match.seats.order_by("position")
    figures = ("counts", "rank", "points", "manches", "best_manche")
    expected = [(True, 1, 21, 0, 0), (True, 2, 15, 0, 0), (True, 3, 9, 0, 0)]
    assert list(seats.values_list(*figures)) == expected
    assert seats[0].rating > 1000 > seats[2].rating
    before = list(Seat.objects.values())
    rebuild(club)
    assert list(Seat.objects.values()) == before


@pytest.mark.parametrize(
    "typed", ["", "-1", "10000", "7.5", "7,5", "x", "1.000", "1_0", "9" * 5000]
)
def test_a_bad_total_gets_its_cause_and_the_others_stay(owner_client, match, typed):
    answer = press(page_of(owner_client, match), "Save", SLIP | {"total-1": typed})
    assert answer.status_code == 422
    assert list(answer.context["form"].errors) == ["total-1"]
    assert "from 0 to 9999" in answer.text
    assert 'value="21"' in answer.text
    assert state_of(match).totals is None


@pytest.mark.parametrize("totals", [(21, 15), (21, 15, 10_000), (21, 15, -1), ()])
def test_the_service_keeps_the_limits_too(match, totals):
    with pytest.raises(Impossible):
        give_totals(match, *totals)


def test_a_warning_is_accepted_for_those_very_totals(owner_client, match):
    asked = press(page_of(owner_client, match), "Save", SLIP | {"total-1": 150})
    assert "Jef has 150, but 4 manches give one side 108 at most." in asked.text
    again = press(asked, "Save anyway", {"total-1": 151})
    assert (again.status_code, state_of(match).totals) == (422, None)
    press(again, "Save anyway")
    assert state_of(match).totals == (21, 151, 9)


def test_manches_are_dropped_only_once_asked_and_come_back_by_undoing(owner_client, club):
    match = play(club, TRIO, [(5, 4, 2), (3, 3, 5)], finish=True)
    before = state_of(match)
    asked = press(page_of(owner_client, match), "Save", SLIP)
    assert "replace the 2 manches" in asked.text
    assert state_of(match) == before
    press(asked, "Save anyway")
    assert (state_of(match).totals, match.manches.count()) == ((21, 15, 9), 0)
    undo(club, Write(), match=match, key=match.revisions.latest("pk").key)
    assert state_of(match) == before


def test_what_a_phone_entered_meanwhile_is_shown_first(owner_client, match):
    page = page_of(owner_client, match)
    add_manche(match, (5, 4, 2))
    conflict = press(page, "Save", SLIP)
    assert conflict.status_code == 409
    assert "Saved: Rita 5, Jef 4, Noël 2" in conflict.text
    press(press(conflict, "Save my version"), "Save anyway")
    assert state_of(match).totals == (21, 15, 9)


def test_a_double_tap_saves_once(owner_client, match):
    page = page_of(owner_client, match)
    assert [press(page, "Save", SLIP).status_code for _ in range(2)] == [302, 302]
    assert match.revisions.filter(action="totals").count() == 1


def test_an_abandoned_match_is_finished_by_totals_only_once_asked(club, match):
    matches.abandon(club, Write(), match=match)
    version = state_of(match).score_version
    with pytest.raises(Surprising, match="no longer be abandoned"):
        set_totals(club, Write(), match=match, totals=(21, 15, 9), version=version)
    give_totals(match, 21, 15, 9)
    assert state_of(match).status is Status.FINISHED


def test_a_match_for_manches_won_has_no_form_and_takes_no_totals(owner_client, club):
    match = play(club, TRIO, end=End(Until.WINS, 2))
    page = page_of(owner_client, match)
    assert "ranked by manches won" in page.text
    assert "total-0" not in page.text
    version = {"version": state_of(match).score_version}
    answer = owner_client.post(url("match-totals", match), SLIP | version)
    assert (answer.status_code, state_of(match).totals) == (422, None)


def test_removing_the_totals_leads_back_to_manches(owner_client, slipped):
    page = page_of(owner_client, slipped)
    assert "would be in play again" in page.text
    press(page, "Remove the totals")
    assert not slipped.seats.filter(counts=True).exists()
    add_manche(slipped, (5, 4, 2))
    assert state_of(slipped).outcome.standing.totals == (5, 4, 2)


def test_totals_that_someone_has_corrected_are_not_removed_unseen(owner_client, slipped):
    page = page_of(owner_client, slipped)
    give_totals(slipped, 20, 16, 9)
    assert press(page, "Remove the totals").url == url("match-totals", slipped)
    assert state_of(slipped).totals == (20, 16, 9)


def test_the_history_tells_each_change_of_totals(owner_client, club, slipped):
    for _ in range(2):
        give_totals(slipped, 20, 16, 9)
    press(page_of(owner_client, slipped), "Remove the totals")
    undo(club, Write(), match=slipped, key=slipped.revisions.latest("pk").key)
    lines = owner_client.get(url("match-history", slipped)).context["read_history"]().lines
    first, second = "Rita 21, Jef 15, Noël 9", "Rita 20, Jef 16, Noël 9"
    assert [(line.headline, *line.differences) for line in lines[:4]] == [
        ("Taken back: Totals removed", ("Totals", "", second)),
        ("Totals removed", ("Totals", second, "")),
        ("Totals corrected", ("Totals", first, second)),
        ("Totals entered", ("Totals", "", first)),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name-3": "Els"}, "There are 3 totals, but the match has 4 sides."),
        ({"name-2": ""}, "There are 3 totals, but the match has 2 sides."),
        ({"until": "wins"}, "ranked by manches won"),
        ({"target": 1}, "add up to 45, but 1 manche gives 35 at most"),
        ({"side-0": 1, "side-1": 0}, "The total of Rita would go from 21 to 15."),
    ],
)
def test_details_that_do_not_suit_the_totals_are_refused_or_asked(
    owner_client, slipped, change, cause
):
    before = state_of(slipped)
    answer = press(owner_client.get(url("match-details", slipped)), "Save", change)
    assert cause in answer.text
    assert state_of(slipped) == before


def test_totals_stay_with_players_who_change_seats(owner_client, slipped):
    press(owner_client.get(url("match-details", slipped)), "Save", {"seat-0": 1, "seat-1": 0})
    seats = slipped.seats.order_by("position").values_list("player__name", "points")
    assert list(seats) == [("Jef", 15), ("Rita", 21), ("Noël", 9)]


def test_no_manche_is_inserted_beside_totals(owner_client, match):
    page = owner_client.get(url("manche-insert", match, 1))
    give_totals(match, 21, 15, 9)
    assert owner_client.get(url("manche-insert", match, 1)).url == url("match-totals", match)
    answer = press(page, "Save", {"points-0": 5, "points-1": 4, "points-2": 2})
    assert "totals or manches, never both" in answer.text
    assert not match.manches.exists()


def test_it_cannot_be_put_in_play_with_its_totals(owner_client, slipped):
    answer = owner_client.post(url("match-status", slipped), {"do": "reopen"}, follow=True)
    assert "cannot be in play" in answer.text
    assert state_of(slipped).status is Status.FINISHED


def test_it_is_shared_with_its_totals(owner_client, slipped):
    assert (
        "🏆 Rita: 21\n2. Jef: 15\n3. Noël: 9" in owner_client.get(url("match-share", slipped)).text
    )


def test_an_evening_follows_the_totals_of_its_tables_even_once_closed(owner_client, club):
    evening = club_evenings.start(club, TRIO, table_size=3)
    [match] = club_evenings.seat(evening, TRIO)
    press(page_of(owner_client, match), "Save", SLIP)
    club_evenings.close(evening)
    press(page_of(owner_client, match), "Save", {"total-1": 25})
    lines = [line[:3] for line in club_evenings.standing(evening)]
    assert lines == [(1, "Jef", 25), (2, "Rita", 21), (3, "Noël", 9)]
