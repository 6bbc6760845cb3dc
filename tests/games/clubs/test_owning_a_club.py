from datetime import UTC, date, datetime

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.clubs import members, settings_views
from games.clubs.erasing import erase_club
from games.clubs.founding import found_club
from games.ledger.refusals import Refused
from games.ledger.writes import Write, revise
from games.models import Account, Club, Import, Link, Match, Membership, Player, Season
from tests.evenings import PASSWORD, play

PAGE = "/c/kroon/settings/"
FORM = {"name": "De Kroon", "time_zone": "Europe/Brussels", "preset": "classic", "until": "open"}


@pytest.fixture
def piet(club):
    account = Account.objects.create_user("Piet", PASSWORD)
    Membership.objects.create(club=club, account=account)
    return account


@pytest.fixture
def piets_client(piet):
    client = Client()
    client.force_login(piet)
    return client


def owners(club):
    return list(club.memberships.filter(owner=True).values_list("account__username", flat=True))


def rows():
    return {m.__name__: m.objects.count() for m in apps.get_app_config("games").get_models()}


def fill(club, matches=1):
    for _ in range(matches):
        first = play(club, manches=[(6, 5)], finish=True)
    second = play(club, previous=first)
    Match.objects.filter(pk=second.pk).update(source=Import.objects.create(club=club, name="old"))
    link = Link.objects.create(club=club, kind="watch", match=first)
    revise(club, Write(link=link), "undo", undoes=first.revisions.last())
    Player.objects.create(club=club, name="An", folded="an", merged_into=club.players.first())
    Season.objects.create(club=club, name="1", first_day=date.min, last_day=date.max)


def test_new_defaults_reach_new_matches_alone(club, owner_client):
    old = play(club)
    owner_client.get(PAGE)
    changes = {"name": "De Zwaan", "suit": "spades", "until": "wins", "target": "3"}
    page = owner_client.post(PAGE, FORM | changes, follow=True)
    assert 'value="De Zwaan"' in page.text
    assert 'value="Europe/Brussels" selected' in page.text
    new = play(club)
    old.refresh_from_db()
    assert (old.rules["settings"]["suit"], old.end) == ("hearts", "open")
    assert (new.rules["settings"]["suit"], new.end) == ("spades", "3 wins")


def test_a_club_is_public_only_while_its_owner_says_so(owner_client, client):
    owner_client.post(PAGE, FORM | {"public": "on"})
    assert client.get("/c/kroon/").status_code == 200
    owner_client.post(PAGE, FORM)
    assert client.get("/c/kroon/").status_code == 404


def test_days_and_order_follow_the_time_zone(club, owner_client):
    night = play(club, played=datetime(2024, 3, 1, 23, 30, tzinfo=UTC))
    dated = play(club, played=date(2024, 3, 2))
    assert night.day == date(2024, 3, 2)
    assert list(club.matches.order_by("order")) == [dated, night]
    owner_client.post(PAGE, FORM | {"time_zone": "America/New_York"})
    assert list(club.matches.order_by("order")) == [night, dated]
    assert set(night.seats.values_list("day", flat=True)) == {date(2024, 3, 1)}


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc", '"><b>', ""])
def test_an_unknown_time_zone_is_refused(owner_client, zone):
    page = owner_client.post(PAGE, FORM | {"name": "De Zwaan", "time_zone": zone})
    assert page.status_code == 422
    assert 'value="De Zwaan"' in page.text
    assert '"><b>' not in page.text
    assert Club.objects.get().name == "De Kroon"


def test_a_removed_member_is_out_at_once(piet, piets_client, owner_client):
    assert "Piet" in owner_client.get("/c/kroon/members/").text
    page = owner_client.post(f"/c/kroon/members/{piet.pk}/remove/", follow=True)
    assert "Piet" not in page.text
    assert piets_client.get("/c/kroon/").status_code == 404


def test_a_member_can_leave_but_the_owner_cannot(club, owner, piets_client, owner_client):
    piets_client.post("/c/kroon/leave/")
    for path in ("/c/kroon/leave/", f"/c/kroon/members/{owner.pk}/remove/"):
        assert "needs an owner" in owner_client.post(path, follow=True).text
    assert club.memberships.get().account == owner


def test_handing_over_makes_the_owner_a_member(club, piet, piets_client, owner_client):
    owner_client.post(f"/c/kroon/members/{piet.pk}/hand-over/")
    assert owners(club) == ["Piet"]
    assert piets_client.get(PAGE).status_code == 200
    assert owner_client.get(PAGE).status_code == 403
    assert owner_client.get("/c/kroon/").status_code == 200


def test_a_club_is_handed_only_by_its_owner_to_a_member(club, owner, piet):
    stranger = Account.objects.create_user("Sam", PASSWORD)
    for giver, heir in ((owner, stranger), (piet, piet)):
        with pytest.raises(Refused):
            members.hand_over(club, Write(account=giver), account_id=heir.pk)
    assert owners(club) == ["Olga"]


def test_deleting_needs_the_clubs_name(owner_client):
    assert owner_client.post("/c/kroon/delete/", {"name": "Kroon"}).status_code == 422
    assert owner_client.post("/c/kroon/delete/", {"name": "de kroon "}).url == "/account/"
    assert not Club.objects.exists()


def test_erasing_takes_all_of_one_club_and_nothing_of_another(club, owner):
    fill(club)
    before = rows()
    doomed = found_club(name="Doomed", owner=owner)
    fill(doomed)
    erase_club(doomed)
    connection.check_constraints()
    assert rows() == before


def test_erasing_a_longer_history_takes_no_more_queries(owner):
    counts = []
    for matches in (1, 6):
        club = found_club(name="Doomed", owner=owner)
        fill(club, matches)
        with CaptureQueriesContext(connection) as queries:
            erase_club(club)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_second_tap_that_finds_the_club_just_deleted_succeeds_too(
    club, owner_client, monkeypatch
):
    def erase_twice(club):
        erase_club(club)
        erase_club(club)

    monkeypatch.setattr(settings_views, "erase_club", erase_twice)
    answer = owner_client.post(f"/c/{club.slug}/delete/", {"name": club.name}, follow=True)
    assert (answer.status_code, "De Kroon has been deleted." in answer.text) == (200, True)


def test_a_post_after_signing_out_is_told_to_sign_in(club, client):
    Club.objects.update(public=True)
    answer = client.post(f"/c/{club.slug}/import/")
    assert (answer.status_code, "You are not signed in." in answer.text) == (403, True)
