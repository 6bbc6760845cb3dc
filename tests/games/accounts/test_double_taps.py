"""The forms that let someone in, each sent twice by a browser that checks CSRF tokens."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier
from typing import NamedTuple

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.db import connection
from django.test import Client

from games.accounts import forms, services
from games.accounts.admission import setup_path
from games.models import Account, Club, Link, Membership
from tests.evenings import PASSWORD

NEW = "ace of spades"
PIET = {"username": "Piet", "password": NEW}
WAYS_IN = ["invitation", "reset", "set_up", "registration"]


class Form(NamedTuple):
    path: str
    fields: dict
    cookies: object

    def browser(self):
        client = Client(enforce_csrf_checks=True)
        client.cookies = deepcopy(self.cookies)
        return client

    def tap(self, client=None, follow=True, **other):
        return (client or self.browser()).post(self.path, self.fields | other, follow=follow)


def opened(address, fields):
    client = Client()
    page = client.get(address, follow=True)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    return Form(page.request["PATH_INFO"], fields | {"csrfmiddlewaretoken": token}, client.cookies)


@pytest.fixture
def invitation(club):
    return opened(f"/l/{Link.objects.create(club=club, kind='invite').secret}/", PIET)


@pytest.fixture
def reset(club):
    piet = Account.objects.create_user("Piet", PASSWORD)
    path = f"/reset/{piet.pk}/{default_token_generator.make_token(piet)}/"
    return opened(path, {"new_password": NEW})


@pytest.fixture
def set_up(db):
    return opened(setup_path(), PIET | {"name": "De Kroon", "preset": "classic", "until": "open"})


@pytest.fixture
def registration(club, settings):
    settings.WIPPEN_SIGNUP = "open"
    return opened("/register/", PIET)


def is_piets(client):
    return "<h1>Piet</h1>" in client.get("/account/").text


def counts():
    return [model.objects.count() for model in (Account, Club, Membership)]


@pytest.mark.parametrize("way_in", WAYS_IN)
@pytest.mark.parametrize("cookies_arrived", [True, False])
def test_the_second_tap_is_the_same_success(request, way_in, cookies_arrived):
    form = request.getfixturevalue(way_in)
    client = form.browser()
    assert form.tap(client, follow=False).status_code == 302
    after_one = counts()
    client = client if cookies_arrived else form.browser()
    page = form.tap(client)
    assert page.status_code == 200
    assert page.redirect_chain
    assert len(page.context["messages"]) == (way_in in ("invitation", "reset"))
    assert is_piets(client)
    assert counts() == after_one


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_two_taps_at_once_both_succeed(request, transactional_db, monkeypatch, way_in):
    form, both_are_in = request.getfixturevalue(way_in), Barrier(2, timeout=30)

    def together(step):
        def waiting(*args, **kwargs):
            both_are_in.wait()
            return step(*args, **kwargs)

        return waiting

    def tap(client):
        try:
            return form.tap(client, follow=False).status_code
        finally:
            connection.close()

    monkeypatch.setattr(forms, "unsaved_account", together(forms.unsaved_account))
    monkeypatch.setattr(services, "change_password", together(services.change_password))
    clients = [form.browser(), form.browser()]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(tap, clients)) == [302, 302]
    assert all(map(is_piets, clients))
    assert Club.objects.count() == 1


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_another_password_is_no_second_tap_and_guessing_is_paused(request, way_in):
    form = request.getfixturevalue(way_in)
    form.tap()
    client, guess = form.browser(), {"password": PASSWORD, "new_password": PASSWORD}
    statuses = [form.tap(client, **guess).status_code for _ in range(10)]
    assert statuses == [422 if way_in == "registration" else 404] * 9 + [429]
    assert form.tap(client).status_code == 429
    assert not is_piets(client)
    assert Account.objects.get(username="Piet").check_password(NEW)


@pytest.mark.parametrize("way_in", ["reset", "set_up"])
def test_a_second_tap_needs_the_link(request, way_in):
    form = request.getfixturevalue(way_in)
    form.tap()
    assert form._replace(path=form.path[:-1] + "0/").tap().status_code == 404


def test_a_set_up_with_another_club_is_no_second_tap(set_up):
    set_up.tap()
    assert "already been set up" in set_up.tap(name="Het Plein").text


def test_a_removed_member_does_not_get_back_in_by_tapping_again(invitation):
    invitation.tap()
    Membership.objects.filter(owner=False).delete()
    assert invitation.tap().status_code == 404
    assert Membership.objects.count() == 1


@pytest.mark.parametrize("cookies_arrived", [True, False])
def test_signing_in_twice_keeps_the_invitation(invitation, cookies_arrived):
    Account.objects.create_user(**PIET)
    form = Form("/sign-in/", invitation.fields | {"next": invitation.path}, invitation.cookies)
    client = form.browser()
    form.tap(client, follow=False)
    assert "signed in as Piet" in form.tap(client if cookies_arrived else None).text


def test_the_outdated_token_serves_that_form_in_that_session_alone(invitation):
    client = invitation.browser()
    invitation.tap(client)
    assert not is_piets(invitation.browser())
    for path in ("/sign-in/", "/sign-out/", "/c/kroon/leave/"):
        assert client.post(path, invitation.fields).status_code == 403
    assert invitation.tap(client, csrfmiddlewaretoken="a" * 64).status_code == 403
    assert client.post(invitation.path, PIET).status_code == 403
