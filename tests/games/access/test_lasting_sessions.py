from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from games.access.renewal import RENEWED_IN_SESSION
from games.models import Club, Link
from tests.evenings import play, url


@pytest.fixture
def wait(monkeypatch):
    def move_the_clock(**span):
        later = timezone.now() + timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move_the_clock


@pytest.fixture
def watcher(club, client):
    client.get(f"/l/{Link.objects.create(club=club, kind='watch').secret}/")
    return client


def expiry():
    return Session.objects.get().expire_date


@pytest.mark.parametrize("who", ["watcher", "owner_client"])
@pytest.mark.parametrize("where", ["club", "match"])
def test_weekly_visits_outlast_a_year_and_renew_the_cookie(request, club, wait, who, where):
    client = request.getfixturevalue(who)
    address = "/c/kroon/" if where == "club" else url("match", play(club))
    for _ in range(55):
        wait(weeks=1, seconds=1)
        answer = client.get(address)
        assert answer.status_code == 200
        assert answer.cookies["sessionid"]["max-age"] == 365 * 24 * 60 * 60


def test_a_year_away_ends_the_session(watcher, wait):
    wait(days=366)
    assert watcher.get("/c/kroon/").status_code == 404


def test_the_visits_between_write_nothing(watcher, wait):
    wait(days=8)
    watcher.get("/c/kroon/")
    renewed = expiry()
    for _ in range(6):
        wait(days=1)
        assert "sessionid" not in watcher.get("/c/kroon/").cookies
    assert expiry() == renewed


def test_a_poll_never_writes(club, watcher, wait):
    match, before = play(club), expiry()
    wait(days=30)
    assert watcher.get(url("match-poll", match), {"version": match.version}).status_code == 204
    assert expiry() == before


@pytest.mark.parametrize(
    ("route", "query", "renews"),
    [("scoreboard", "?version=", False), ("scoreboard", "", True), ("match", "?version=1", True)],
)
def test_a_poll_is_known_by_its_route(club, watcher, wait, route, query, renews):
    match, before = play(club), expiry()
    wait(days=30)
    assert watcher.get(url(route, match) + query).status_code == 200
    assert (expiry() > before) is renews


def test_a_session_of_version_1_is_renewed(watcher):
    session = watcher.session
    del session[RENEWED_IN_SESSION]
    session.save()
    before = expiry()
    watcher.get("/c/kroon/")
    assert expiry() > before


def test_a_stranger_gets_no_session(club, client):
    Club.objects.update(public=True)
    assert client.get("/c/kroon/").status_code == 200
    assert not Session.objects.exists()


def test_a_full_disk_costs_a_reader_no_page(watcher, wait, monkeypatch):
    def full(*args, **kwargs):
        raise OperationalError("database or disk is full")

    wait(days=30)
    monkeypatch.setattr(Session, "save", full)
    assert watcher.get("/c/kroon/").status_code == 200
