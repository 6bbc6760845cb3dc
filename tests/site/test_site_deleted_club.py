"""A club is deleted while a request or a command is at work in it, before each query in turn."""

from contextlib import contextmanager
from itertools import count

import pytest
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import get_resolver

from games.clubs.erasing import erase_club
from games.models import Club
from games.play import match_views
from tests.evenings import play, state_of, url
from tests.games.visitors import Site, routes_in
from tests.site.browsing import Offers, Request, undone_afterwards


@pytest.fixture(scope="module")
def built_once(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone_afterwards():
        yield Site()


@pytest.fixture
def site(built_once, db):
    return built_once


@contextmanager
def deleted_before(query, club):
    """Inside a write the club's lock would keep the deletion waiting, so those do not count."""
    depth, queries, deleted = len(connection.savepoint_ids), count(), []

    def intercept(execute, sql, *rest):
        is_outside = len(connection.savepoint_ids) == depth and not sql.startswith(("REL", "ROLL"))
        if is_outside and next(queries) == query:
            erase_club(Club.objects.get(pk=club.pk))
            deleted.append(query)
        return execute(sql, *rest)

    with connection.execute_wrapper(intercept):
        yield deleted


def at_every_moment(club, work):
    """What the work gives for each moment at which the club can go."""
    for query in count():
        cache.clear()
        with undone_afterwards(), deleted_before(query, club) as deleted:
            result = work()
        if not deleted:
            return
        yield result


def statuses(site, who, request):
    answers = list(at_every_moment(site.club, lambda: request.send(site.cookies[who])))
    for answer in answers:
        assert not answer.traceback, f"{request}\n{answer.traceback}"
    return {answer.status for answer in answers}


@pytest.mark.parametrize("queued", [True, False])
def test_a_save_is_answered_like_one_that_came_later(site, queued):
    match = play(site.club)
    state = state_of(match)
    fields = {"form": "points", "points-0": 7, "points-1": 4}
    fields |= {"after": state.head, "lineup": state.lineup}
    request = Request.of_form("POST", url("match-save", match), fields)
    request.headers |= {"HTTP_WIPPEN_QUEUE": "none"} if queued else {}
    assert statuses(site, "scorekeeper", request) - {200, 302} == {404}


@pytest.mark.parametrize("route", list(routes_in(get_resolver())), ids=lambda route: route.name)
def test_no_page_or_form_is_a_fault(site, route):
    who, address = "invited" if route.name == "join" else "owner", site.address(route)
    with undone_afterwards():
        page = Offers(address, Request(address).send(site.cookies[who]).text)
    forms = {action: (method, action, fields) for method, action, fields in page.forms}
    forms.pop("/sign-out/", None)
    for method, action, fields in [("GET", address, []), *forms.values()]:
        filled = [(name, value or "A 7 of hearts") for name, value in fields]
        assert 500 not in statuses(site, who, Request.of_form(method, action, filled))


def test_a_fault_in_a_club_that_exists_is_still_a_fault(site, monkeypatch):
    monkeypatch.setattr(match_views, "page", None)
    assert Request(url("match", site.matches["fresh"])).send(site.cookies["owner"]).status == 500


def test_an_export_fails_rather_than_leave_matches_out(site, tmp_path):
    def export():
        try:
            call_command("export", club="kroon", format="wippen", output=tmp_path / "club.wippen")
        except CommandError as error:
            return str(error)
        return "written"

    assert set(list(at_every_moment(site.club, export))[1:]) == {"This club has been deleted."}


def test_a_rebuild_goes_on_with_the_other_clubs(site, capsys):
    with deleted_before(1, site.club):
        call_command("rebuild")
    assert capsys.readouterr().out == "Rebuilt the club plein.\n"
