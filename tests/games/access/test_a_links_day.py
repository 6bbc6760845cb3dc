"""A scorekeeper's link only adds to a match of over 24 hours old, and finishes it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.ledger.writes import Write
from games.models import Link, Match
from games.play import matches
from games.play.undoable import latest_undoable
from scoring.rules import End, Until
from tests.evenings import play, state_of, url
from tests.queued_saves import points, send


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


def aged(match):
    Match.objects.update(created=timezone.now() - timedelta(hours=25))
    return match


def test_an_old_match_in_play_takes_manches_a_finish_and_a_rematch(club, keeper):
    old = aged(play(club, manches=[(6, 5)]))
    assert 'name="points-0"' in keeper.get(url("match", old)).text
    for fields in ({"form": "dealer", "dealer": 1}, points(7, 4), {"form": "finish"}):
        assert send(keeper, old, fields).outcome == "saved"
    assert send(keeper, old, {"form": "rematch"}).outcome == "saved"
    assert (state_of(old).outcome.standing.totals, state_of(old).status) == ((13, 9), "finished")
    assert old.rematches.count() == 1


def test_the_save_that_ended_an_old_match_is_acknowledged_again(club, keeper):
    old = aged(play(club, end=End(Until.MANCHES, 1)))
    for _try in range(2):
        assert send(keeper, old, points(7, 4), key="the-last-manche").outcome == "saved"
    assert send(keeper, old, {"form": "finish"}).outcome == "saved"
    assert (len(state_of(old).manches), state_of(old).declared) == (1, None)


@pytest.mark.parametrize("finish", [False, True])
def test_nothing_in_an_old_match_is_undone_replaced_or_corrected(club, keeper, finish):
    old = aged(play(club, manches=[(6, 5)], finish=finish))
    before, last = state_of(old), latest_undoable(old).key
    tries = [
        {"form": "undo", "target": last},
        points(7, 4) | {"after": "", "instead": before.manche_version(0)},
        points(7, 4) | {"play_on": "yes"},
        {"form": "reopen"},
        {"form": "unhide"},
        *([points(7, 4), {"form": "abandon"}, {"form": "dealer", "dealer": 1}] * finish),
    ]
    for fields in tries:
        answer = send(keeper, old, fields)
        assert answer.outcome != "saved"
        assert not {"replace", "add"} & set(answer.choices)
    assert send(keeper, club, {"form": "withdraw", "target": last}).outcome == "dropped"
    assert keeper.get(url("manche-correct", old, before.manches[0].key)).status_code == 403
    assert state_of(old) == before


def test_the_time_that_a_save_names_grants_no_right(club, keeper):
    old = aged(play(club, manches=[(6, 5)]))
    undoing = {"form": "undo", "target": latest_undoable(old).key}
    assert send(keeper, old, undoing, ago=timedelta(hours=24, minutes=59)).outcome == "dropped"
