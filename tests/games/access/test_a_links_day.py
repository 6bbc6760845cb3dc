"""A scorekeeper's link changes no match of over 24 hours old, not even by way of its rematch."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.ledger.writes import Write
from games.models import Link, Match
from games.play import matches
from games.play.undoable import latest_undoable
from tests.evenings import play, state_of, url


@pytest.fixture
def keeper(club, client):
    client.get(f"/l/{Link.objects.create(club=club, kind='keep').secret}/")
    return client


def rematched(club, *, hours, manches=((6, 5),), finish=False):
    old = play(club, manches=manches, finish=finish)
    new = matches.rematch(club, Write(), match=old).match
    Match.objects.filter(pk=old.pk).update(created=timezone.now() - timedelta(hours=hours))
    return old, new


def undo(client, match, route):
    key = latest_undoable(match).key
    form = {"form": "undo", "target": key, "change": key}
    return client.post(url(route, match), form, follow=True)


@pytest.mark.parametrize("route", ["match-save", "match-take-back"])
@pytest.mark.parametrize("manches", [[(6, 5)], []], ids=["finished by it", "hidden by it"])
def test_undoing_the_rematch_of_an_old_match_is_refused_whole(club, keeper, route, manches):
    pair = rematched(club, hours=25, manches=manches)
    before = [state_of(match) for match in pair]
    assert "Ask a member" in undo(keeper, pair[1], route).text
    assert [state_of(match) for match in pair] == before


@pytest.mark.parametrize(("who", "hours"), [("keeper", 23), ("owner_client", 25)])
def test_whoever_may_change_both_reopens_the_first(request, club, who, hours):
    old, new = rematched(club, hours=hours)
    undo(request.getfixturevalue(who), new, "match-save")
    assert (state_of(old).status, state_of(new).hidden) == ("playing", True)


def test_a_rematch_that_ended_nothing_can_be_undone(club, keeper):
    old, new = rematched(club, hours=25, finish=True)
    before = state_of(old)
    undo(keeper, new, "match-save")
    assert (state_of(old), state_of(new).hidden) == (before, True)


def test_no_new_match_ends_an_old_one(club, keeper):
    old = play(club, manches=[(6, 5)])
    Match.objects.update(created=timezone.now() - timedelta(hours=25))
    seats = {"player": ["Anne", "Bruno"], "preset": "classic", "until": "open"}
    assert keeper.post(url("match-save", old), {"form": "rematch"}).status_code == 403
    assert keeper.post(f"/c/kroon/matches/new/?after={old.uuid}", seats).status_code == 404
    assert state_of(old).status == "playing"
