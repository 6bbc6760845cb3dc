"""A number under "How many" is never dropped unseen, in any form that holds rules."""

import re

import pytest
from django.urls import reverse

from games.accounts.admission import setup_secret
from games.models import Account, Club
from scoring.rules import End, Until
from tests.evenings import PASSWORD, play, url
from tests.forms import press

ASKED = "Choose what this number counts, or clear it."
TO_21 = End(Until.POINTS, 21)
PLAYERS = {"player": ["Anne", "Bruno"]}


def beside_the_number(page):
    return re.findall(r'id="id_target_error"[^>]*>(.*?)<', page.text)


def opened(client, club, form):
    """The page, its button, and what else must be typed."""
    if form == "details":
        return client.get(url("match-details", play(club))), "Save", {}
    if form == "new-club":
        Account.objects.update(is_superuser=True)
        return client.get(reverse(form)), "Found a club", {"name": "Het Plein"}
    page = client.get(reverse(form, args=[club.slug]))
    return (page, "Start", PLAYERS) if form == "new-match" else (page, "Save", {})


@pytest.mark.parametrize("form", ["new-match", "details", "club-settings", "new-club"])
def test_a_number_without_an_end_is_asked_about(owner_client, club, form):
    page, button, typed = opened(owner_client, club, form)
    asked = press(page, button, typed | {"target": 21})
    assert (asked.status_code, beside_the_number(asked)) == (422, [ASKED])
    assert beside_the_number(press(asked, button)) == [ASKED]
    assert press(asked, button, {"until": "points"}).status_code == 302


def test_the_set_up_asks_too(client, db):
    page = client.get(reverse("setup", args=[setup_secret()]))
    typed = {"username": "Ada", "password": PASSWORD, "name": "De Kroon", "target": 21}
    asked = press(page, "Set up", typed)
    assert beside_the_number(asked) == [ASKED]
    assert press(asked, "Set up", {"password": PASSWORD, "target": ""}).status_code == 302


@pytest.mark.parametrize("form", ["new-match", "details", "club-settings"])
def test_the_number_that_the_form_started_with_may_stay_even_on_a_second_tap(
    owner_client, club, form
):
    Club.objects.update(end=str(TO_21))
    page, button, typed = opened(owner_client, club, form)
    typed = typed | {"until": "open"}
    assert beside_the_number(press(page, button, typed | {"target": 31})) == [ASKED]
    assert [press(page, button, typed).status_code for _ in range(2)] == [302, 302]
    changed = Club.objects.get() if form == "club-settings" else club.matches.get()
    assert changed.end == "open"


def test_a_page_that_does_not_say_what_it_started_with_goes_by_what_is_saved(owner_client, club):
    Club.objects.update(end=str(TO_21))
    page, button, _ = opened(owner_client, club, "club-settings")
    assert press(page, button, {"until": "open", "first_target": []}).status_code == 302


def test_seating_a_player_without_a_script_does_not_excuse_the_number(owner_client, club):
    play(club)
    page, button, typed = opened(owner_client, club, "new-match")
    seated = press(page, "Anne", {"target": 21})
    assert beside_the_number(press(seated, button, typed)) == [ASKED]
