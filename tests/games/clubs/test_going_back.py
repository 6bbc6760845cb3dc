"""Back shows a form with the key that it had."""

from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Link, Match, Player, Revision, Season
from tests.evenings import play, state_of, url

KEY = {"key": "the-key-of-the-page"}
TERMS = {"preset": "classic", "until": "open"}


@pytest.mark.parametrize(
    ("where", "model", "forms"),
    [
        ("links/", Link, [{"kind": "invite", "label": name} for name in ("Piet", "Sam", "An")]),
        ("links/", Link, [{"kind": kind} for kind in ("keep", "watch", "invite")]),
        ("players/new/", Player, [{"name": name} for name in ("Piet", "Samira", "Jo")]),
        ("matches/new/", Match, [TERMS | {"player": ["Anne", n]} for n in ("Piet", "Sam", "Jo")]),
        (
            "seasons/new/",
            Season,
            [{"name": y, "first": f"{y}-01-01", "last": f"{y}-12-31"} for y in (2020, 2021, 2022)],
        ),
    ],
)
def test_other_content_makes_another_and_a_double_tap_does_not(owner_client, where, model, forms):
    for count, form in enumerate(forms, 1):
        first, second = (owner_client.post(f"/c/kroon/{where}", form | KEY) for _ in range(2))
        assert first.status_code == 302
        assert first.url == second.url
        assert model.objects.count() == count


@pytest.mark.parametrize(("kind", "links"), [("invite", 3), ("keep", 1)])
def test_the_same_form_later_is_another_invitation(owner_client, kind, links):
    for _ in range(3):
        for _ in range(2):
            owner_client.post("/c/kroon/links/", {"kind": kind} | KEY)
        Revision.objects.update(created=F("created") - timedelta(seconds=20))
    assert Link.objects.count() == links


def test_another_button_of_the_same_page_works(club, owner_client):
    match = play(club, manches=[(6, 5)], finish=True)
    for wish in ("reopen", "hide"):
        owner_client.post(url("match-status", match), {"do": wish} | KEY)
    assert state_of(match).hidden


def test_a_save_at_the_table_still_lands_once_under_its_key(club, owner_client):
    match = play(club, manches=[(6, 5)])
    owner_client.post(url("match-save", match), {"form": "finish"} | KEY)
    assert owner_client.post(url("match-save", match), {"form": "reopen"} | KEY).status_code == 409
