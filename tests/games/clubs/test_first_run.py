from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.accounts.admission import setup_path, setup_secret
from games.accounts.services import unsaved_account
from games.clubs.founding import found_club
from games.clubs.setup import set_up
from games.demo.making import make_demo
from games.ledger.refusals import Refused
from games.models import Account, Club, Membership
from scoring.rules import CLASSIC, OPEN
from tests.evenings import PASSWORD

FORM = {
    "username": "Olga",
    "password": PASSWORD,
    "name": "De Kroon",
    "preset": "flemish",
    "until": "points",
    "target": "21",
}


@pytest.mark.parametrize("path", ["/", "/sign-in/"])
def test_a_new_site_says_where_the_link_is_without_giving_it(db, client, path):
    page = client.get(path)
    assert page.status_code == 200
    assert "wippen serve" in page.text
    assert setup_secret() not in page.text


def test_one_form_makes_the_administrator_and_a_club(db, client):
    page = client.post(setup_path(), FORM, follow=True)
    assert page.redirect_chain == [("/c/de-kroon/", 302)]
    assert page.status_code == 200
    membership = Membership.objects.get()
    assert membership.owner
    assert membership.account.is_superuser
    assert (membership.club.rules["preset"], membership.club.end) == ("flemish", "21 points")
    assert not membership.club.public


@pytest.mark.parametrize("secret", ["0" * 24, "é"])
def test_another_secret_sets_nothing_up(db, client, secret):
    assert client.post(f"/setup/{secret}/", FORM).status_code == 404
    assert not Account.objects.exists()


def test_the_link_works_once(db, client):
    path = setup_path()
    client.post(path, FORM)
    page = client.post(path, FORM | {"username": "Piet"})
    assert "already been set up" in page.text
    assert Account.objects.count() == Club.objects.count() == 1


@pytest.mark.parametrize(
    "fault", [{"password": "password"}, {"target": ""}, {"name": "\u200b"}, {"username": "x" * 61}]
)
def test_a_refused_form_saves_nothing_and_keeps_the_input(db, client, fault):
    page = client.post(setup_path(), FORM | fault)
    assert page.status_code == 422
    assert 'value="flemish" selected' in page.text
    assert not Account.objects.exists()
    assert not Club.objects.exists()


def test_the_secret_is_neither_cached_nor_a_referrer(db, client):
    page = client.get(setup_path())
    assert "no-store" in page["Cache-Control"]
    assert page["Referrer-Policy"] == "strict-origin"


@pytest.mark.parametrize(("name", "slugs"), [("De Kroon", {"old", "de-kroon"}), ("", {"old"})])
def test_the_administrator_adopts_clubs_made_by_command(db, client, name, slugs):
    found_club(name="Old", slug="old")
    client.post(setup_path(), FORM | {"name": name})
    assert set(Membership.objects.filter(owner=True).values_list("club__slug", flat=True)) == slugs


def test_nobody_registers_before_the_administrator(db, client, settings):
    settings.WIPPEN_SIGNUP = "open"
    assert client.post("/register/", FORM).status_code == 404
    assert setup_path()


def test_of_racing_set_ups_one_wins(transactional_db):
    start = Barrier(6)

    def race(number):
        account = unsaved_account(f"Racer {number}", PASSWORD)
        start.wait()
        try:
            return set_up(account, club_name=f"Club {number}", rules=CLASSIC, end=OPEN)
        except Refused:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        winners = [club for club in pool.map(race, range(6)) if club]
    assert len(winners) == Account.objects.count() == Club.objects.count() == 1


def test_the_demo_says_that_it_needs_no_account(db, client, settings):
    settings.WIPPEN_DEMO = True
    make_demo(matches=1, players=2)
    assert "The demo needs no account" in client.get("/sign-in/", follow=True).text
