import pytest
from django.test import Client

from games.clubs.founding import found_club
from games.models import Account, Link, Membership
from tests.evenings import PASSWORD, play

MEMBERS, REVIEW, OFFER = "/c/kroon/members/", "/c/kroon/links/review/", "Replace the links?"


@pytest.fixture
def piet(club, client):
    Account.objects.create_superuser("Ada", PASSWORD)
    account = Account.objects.create_user("Piet", PASSWORD)
    Membership.objects.create(club=club, account=account)
    client.force_login(account)
    return account


@pytest.fixture
def link(club):
    return Link.objects.create(club=club, kind="keep")


def working(club):
    return sorted(club.links.filter(revoked=None).values_list("kind", "label", "match", "secret"))


def test_a_removed_member_is_shut_out_by_replacing_the_links(piet, link, client, owner_client):
    client.get(f"/l/{link.secret}/")
    assert OFFER not in owner_client.get(MEMBERS).text
    assert OFFER in owner_client.post(f"{MEMBERS}{piet.pk}/remove/", follow=True).text
    assert client.get("/c/kroon/matches/new/").status_code == 200
    page = owner_client.post(REVIEW, {"replace": "keep"}, follow=True)
    assert "have been replaced" in page.text
    assert OFFER not in page.text
    assert client.get("/c/kroon/").status_code == 404
    new = Link.objects.get(revoked=None)
    assert new.secret in owner_client.get("/c/kroon/phone/").text
    assert Client().get(f"/l/{new.secret}/", follow=True).status_code == 200


@pytest.mark.parametrize("way_out", ["/c/kroon/leave/", "/account/delete/"])
def test_the_owner_is_told_of_one_who_left(piet, link, client, owner_client, way_out):
    pages = [MEMBERS, "/c/kroon/links/", "/c/kroon/settings/", "/c/kroon/phone/"]
    assert not any(OFFER in owner_client.get(page).text for page in pages)
    client.post(way_out, {"password": PASSWORD})
    assert all(OFFER in owner_client.get(page).text for page in pages)


def test_only_the_ticked_kinds_from_before_are_replaced_and_only_once(
    club, piet, link, client, owner_client
):
    Link.objects.create(club=club, kind="watch", match=play(club), label="Bar")
    Link.objects.create(club=club, kind="invite", label="Sam")
    elsewhere = Link.objects.create(club=found_club(name="Het Plein"), kind="keep")
    client.post("/c/kroon/leave/")
    Link.objects.create(club=club, kind="keep", label="Later")
    before = working(club)
    for _ in range(2):
        owner_client.post(REVIEW, {"replace": ["keep", "watch"]})
    after = working(club)
    assert [row[:3] for row in after] == [row[:3] for row in before]
    assert [row[1] for row in after if row in before] == ["Sam", "Later"]
    assert Link.objects.exclude(revoked=None).count() == 2
    assert elsewhere.club.links.get().revoked is None


def test_keeping_the_links_ends_the_offer_until_the_next_leaves(
    club, piet, link, client, owner_client
):
    before = working(club)
    for _ in range(2):
        Membership.objects.get_or_create(club=club, account=piet)
        client.post("/c/kroon/leave/")
        assert OFFER in owner_client.get(MEMBERS).text
        page = owner_client.post(REVIEW, {"replace": "keep", "keep": ""}, follow=True)
        assert OFFER not in page.text
    assert working(club) == before


def test_a_club_without_links_gets_no_offer(piet, owner_client):
    assert OFFER not in owner_client.post(f"{MEMBERS}{piet.pk}/remove/", follow=True).text
