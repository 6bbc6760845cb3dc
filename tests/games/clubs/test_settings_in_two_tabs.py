import re

import pytest

from games.models import Club
from tests.evenings import play

PAGE = "/c/kroon/settings/"
FORM = {"name": "De Kroon", "time_zone": "Europe/Brussels", "preset": "classic", "until": "open"}


def form_on(page):
    return FORM | dict(re.findall(r'name="(key|version)" value="(\w+)"', page.text))


@pytest.fixture
def older_tab(owner_client):
    """It still shows the club as public."""
    owner_client.post(PAGE, FORM | {"public": "on"})
    older, newer = (form_on(owner_client.get(PAGE)) for _ in range(2))
    owner_client.post(PAGE, newer)
    return older | {"public": "on"}


def test_an_older_tab_shows_both_versions_and_can_then_be_saved(owner_client, older_tab):
    mine = {"name": "De Zwaan", "public": "on", "suit": "spades"}
    page = owner_client.post(PAGE, older_tab | mine)
    assert page.status_code == 409
    assert not Club.objects.get().public
    assert page.context["differences"] == [
        ("The club's name", "De Kroon", "De Zwaan"),
        ("Public club", "no", "yes"),
        ("Counted suit", "hearts", "spades"),
    ]
    assert 'value="De Zwaan"' in page.text
    assert owner_client.post(PAGE, form_on(page) | mine).status_code == 302
    assert Club.objects.filter(name="De Zwaan", public=True).exists()


def test_mending_a_fault_does_not_slip_past_the_conflict(owner_client, older_tab):
    faulty = owner_client.post(PAGE, older_tab | {"name": ""})
    assert faulty.status_code == 422
    assert owner_client.post(PAGE, form_on(faulty) | {"public": "on"}).status_code == 409


def test_two_tabs_that_agree_have_no_conflict(owner_client, older_tab):
    assert owner_client.post(PAGE, older_tab | {"public": ""}).status_code == 302


def test_a_page_of_version_1_still_saves(owner_client, older_tab):
    del older_tab["version"]
    assert owner_client.post(PAGE, older_tab).status_code == 302
    assert Club.objects.get().public


def test_neither_a_match_nor_a_double_tap_is_a_conflict(club, owner_client):
    form = form_on(owner_client.get(PAGE)) | {"name": "De Zwaan"}
    play(club, manches=[(6, 5)], finish=True)
    assert [owner_client.post(PAGE, form).status_code for _ in range(2)] == [302, 302]
