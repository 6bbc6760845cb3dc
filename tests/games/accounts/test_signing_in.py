from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from games.clubs.founding import found_club
from games.models import Account, Link
from tests.evenings import PASSWORD, play, url


def sign_in(client, name="Olga", password=PASSWORD, address="127.0.0.1", **more):
    form = {"username": name, "password": password, **more}
    return client.post("/sign-in/", form, REMOTE_ADDR=address)


def hold(client, club, kind, **more):
    client.get(f"/l/{Link.objects.create(club=club, kind=kind, **more).secret}/")


def test_a_name_signs_in_whatever_its_case_or_accents(club, client):
    assert sign_in(client, " ÓLGA ").url == "/"
    assert client.get("/").url == "/c/kroon/"


def test_a_wrong_password_keeps_the_name_and_not_the_password(club, client):
    page = sign_in(client, password="two of hearts")
    assert page.status_code == 422
    assert 'value="Olga"' in page.text
    assert "two of hearts" not in page.text


def test_ten_failures_in_any_spelling_pause_that_name_at_that_address(club, client):
    Account.objects.create_user("Piet", PASSWORD)
    spellings = ["olga", "OLGA", "Ólga", "Olgà", "ol\u200bga", "Ｏlga", "oLga", "ölga", " Olga"]
    assert {sign_in(client, name, "wrong").status_code for name in spellings} == {422}
    assert sign_in(client, "olgA", "wrong").status_code == 429
    paused = sign_in(client, "Ôlga")
    assert paused.status_code == 429
    assert "15 minutes" in paused.text
    assert sign_in(Client(), "Piet").status_code == 302
    assert sign_in(Client(), address="192.0.2.7").status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=14))
    assert sign_in(client).status_code == 429
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=2))
    assert sign_in(client).status_code == 302


def test_signing_in_forgets_earlier_failures(club, client):
    for _ in range(2):
        assert {sign_in(client, password="wrong").status_code for _ in range(9)} == {422}
        assert sign_in(client).status_code == 302


@pytest.mark.parametrize("signed_in_before", [False, True])
def test_signing_in_keeps_the_links_held(club, client, signed_in_before):
    Account.objects.create_user("Piet", PASSWORD)
    if signed_in_before:
        sign_in(client)
    hold(client, club, "watch")
    sign_in(client, "Piet")
    assert client.get("/c/kroon/").status_code == 200


@pytest.mark.parametrize(
    ("asked", "went"),
    [
        ("/rules/?a=1", "/rules/?a=1"),
        ("https://example.org/", "/"),
        ("//example.org/", "/"),
        ("/\\example.org", "/"),
        ("/\t/example.org", "/"),
        ("/a\r\nb", "/"),
        ("account", "/"),
    ],
)
def test_next_stays_on_the_site(club, client, asked, went):
    assert sign_in(client, next=asked).url == went
    assert client.get("/language/fr/", {"next": asked}).url == went


def test_the_switch_overrides_the_browsers_language(club, client):
    client.get("/language/nl/")
    assert client.get("/", headers={"Accept-Language": "fr"})["Content-Language"] == "nl"
    assert client.get("/language/xx/").status_code == 404


def test_signing_out_drops_links_and_cached_pages(club, owner_client):
    hold(owner_client, club, "keep")
    assert owner_client.get("/sign-out/").status_code == 405
    assert owner_client.post("/sign-out/")["Clear-Site-Data"] == '"cache"'
    assert owner_client.get("/c/kroon/").status_code == 404


def test_the_front_page_names_public_clubs_alone(club, client):
    found_club(name="<b>Het Plein</b>", public=True)
    page = client.get("/")
    assert "&lt;b&gt;Het Plein" in page.text
    assert "Kroon" not in page.text


def test_someone_with_two_clubs_chooses(club, owner_client):
    found_club(name="Het Plein", owner=club.memberships.get().account)
    page = owner_client.get("/")
    assert 'href="/c/kroon/"' in page.text
    assert 'href="/c/het-plein/"' in page.text


def test_the_front_page_leads_as_far_as_the_links_held(club, client):
    match = play(club)
    hold(client, club, "invite")
    assert "Kroon" not in client.get("/").text
    hold(client, club, "watch", match=match)
    assert client.get("/").url == url("match", match)
    hold(client, club, "keep")
    assert client.get("/").url == "/c/kroon/"


def test_the_demo_needs_no_set_up(db, client, settings):
    settings.WIPPEN_DEMO = True
    found_club(name="Demo", slug="demo", public=True, simulated=True)
    assert client.get("/").url == "/c/demo/"
    assert client.post("/c/demo/leave/").status_code == 403
