from datetime import timedelta
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.clubs.founding import found_club
from games.demo.cast import cast_of
from games.demo.making import MATCHES, PLAYERS, SEED, make_demo
from games.demo.simulated_play import play_history
from games.ledger.evening_state import load_evening
from games.ledger.loading import load_all
from games.ledger.rebuilding import rebuild
from games.models import Club, Evening, Manche, Match, Seat
from scoring.rules import CLASSIC
from tests.files import careers, taken_out

pytestmark = pytest.mark.django_db


def stored_rows():
    seats = Seat.objects.order_by("match", "position").values()
    return list(Match.objects.order_by("pk").values()), [seat | {"id": 0} for seat in seats]


def test_the_demo_is_a_lively_club_of_legal_play():
    club = make_demo()
    today = timezone.localdate(timezone=club.zone)
    states = [stored.state for stored in load_all(club, club.matches.order_by("order"))]
    assert (club.public, club.simulated, len(states), club.players.count()) == (True, True, 240, 12)
    assert [problem for state in states for problem in state.outcome.problems] == []
    assert [state.status for state in states] == ["finished"] * 239 + ["playing"]
    assert {manche.entry["way"] for manche in Manche.objects.all()} == {
        *("moves", "piles", "count", "points")
    }
    assert {len(state.names) for state in states} == {2, 3, 4, 5, 6}
    assert any(len(state.seating.sides[0]) > 1 for state in states)
    assert {state.rules.preset for state in states} == {"classic", "flemish"}
    assert club.matches.latest("order").day == today - timedelta(days=1)
    assert club.seasons.count() in (2, 3)
    assert club.players.filter(guest=True).count() == 1
    assert sum(career.provisional for career, _, _ in careers(club).values()) == 1
    last_days = [player.seats.latest("order").day for player in club.players.all()]
    assert sum(day < today - timedelta(days=365) for day in last_days) == 1


def test_the_plain_command_adds_a_season_of_evenings_and_one_in_play():
    call_command("demo")
    club = Club.objects.get()
    *closed, tonight = club.evenings.order_by("day")
    assert [(evening.closed, evening.rounds.count()) for evening in closed] == [(True, 3)] * 8
    assert (tonight.closed, tonight.day, tonight.rounds.count()) == (False, club.today, 2)
    assert load_evening(tonight).in_play
    assert club.seasons.filter(by_evenings=True).count() == 1
    tables = [stored.state for stored in load_all(club, club.matches.exclude(evening=None))]
    assert [problem for state in tables for problem in state.outcome.problems] == []
    assert {bool(state.totals) for state in tables} == {True, False}
    others = club.matches.filter(evening=None)
    assert (others.count(), others.filter(status="playing").count()) == (240, 1)
    assert club.players.count() == 12
    assert sum(career.provisional for career, _, _ in careers(club).values()) == 1


def test_a_number_of_matches_is_met_exactly_unless_evenings_are_asked_for():
    call_command("demo", "--matches=5")
    assert Match.objects.count() == 5
    call_command("demo", "--matches=5", "--evenings=2")
    assert (Match.objects.filter(evening=None).count(), Evening.objects.count()) == (5, 2)


def test_rows_inserted_in_bulk_are_those_that_a_rebuild_gives():
    club = make_demo(matches=30)
    before = stored_rows()
    rebuild(club)
    assert stored_rows() == before


def test_making_the_demo_again_replaces_it_with_the_same():
    first = taken_out(make_demo(matches=10))
    assert taken_out(make_demo(matches=10)) == first
    assert (Club.objects.count(), Match.objects.count()) == (1, 10)


@pytest.mark.parametrize(("matches", "players"), [(0, 2), (1, 2), (2, 8), (9, 3), (25, 40)])
def test_the_demo_has_the_size_that_was_asked_for(matches, players):
    club = make_demo(matches=matches, players=players)
    assert (club.matches.count(), club.players.count()) == (matches, players)


def test_a_real_club_called_demo_is_never_erased():
    real = found_club(name="Demo", slug="demo")
    with pytest.raises(CommandError, match="real club"):
        call_command("demo")
    assert Club.objects.get() == real


@pytest.mark.parametrize(
    "flag", ["--players=1", "--players=100000", "--matches=-1", "--evenings=101"]
)
def test_an_impossible_size_is_refused(flag):
    with pytest.raises(CommandError, match="must be a number from"):
        call_command("demo", flag)


def test_the_match_in_play_is_classic_whatever_its_evening_drew():
    cast = cast_of(random := Random(SEED), PLAYERS)
    *_, (record, _outcome) = play_history(random, cast, MATCHES, timezone.localdate())
    assert record.rules == CLASSIC
