import pytest
import segno
from django.test import Client

from games.accounts.services import unsaved_account
from games.clubs.members import accept_invitation
from games.display.qr_codes import Address
from games.ledger.refusals import Refused
from games.models import Account, Club, Link, Membership
from tests.evenings import PASSWORD, play, url

PIET = {"username": "Piet", "password": PASSWORD}


def path_of(link):
    return f"/l/{link.secret}/"


@pytest.fixture
def invitation(club):
    return Link.objects.create(club=club, kind="invite")


def test_a_link_lets_in_at_a_clean_address_until_it_is_revoked(club, owner_client, client):
    form = {"kind": "keep", "label": "<i>Piet</i>", "key": "one-double-tap"}
    shown = [owner_client.post("/c/kroon/links/", form, follow=True) for _ in range(2)]
    link = Link.objects.get()
    assert path_of(link) in shown[1].text
    assert "no-store" in shown[1]["Cache-Control"]
    listed = owner_client.get("/c/kroon/links/").text
    assert "&lt;i&gt;Piet" in listed
    assert link.secret not in listed
    assert client.get(path_of(link)).url == "/c/kroon/"
    assert client.get("/c/kroon/").status_code == 200
    assert "Piet" not in owner_client.post(f"/c/kroon/links/{link.pk}/revoke/", follow=True).text
    assert client.get("/c/kroon/").status_code == 404
    assert link.secret not in owner_client.get(f"/c/kroon/links/{link.pk}/").text
    for path in (path_of(link), "/l/unknown/"):
        page = client.get(path)
        assert page.status_code == 404
        assert "This link does not work" in page.text


def test_add_a_phone_shows_one_standing_link_and_never_a_personal_one(club, owner_client):
    personal = Link.objects.create(club=club, kind="keep", label="Piet")
    assert "/l/" not in owner_client.get("/c/kroon/phone/").text
    pages = [owner_client.post("/c/kroon/phone/", follow=True) for _ in range(2)]
    standing = Link.objects.exclude(pk=personal.pk).get()
    assert standing.kind == "keep"
    assert all(path_of(standing) in page.text for page in pages)
    assert "no-store" in pages[0]["Cache-Control"]


@pytest.mark.parametrize(
    ("public", "lan", "origin"),
    [
        ("http://wippen.example", "http://192.0.2.7:8000", "http://wippen.example"),
        ("", "http://192.0.2.7:8000/", "http://192.0.2.7:8000"),
        ("", "", "http://localhost:8000"),
    ],
)
def test_the_code_holds_the_address_that_reaches_furthest(
    owner_client, settings, public, lan, origin
):
    settings.WIPPEN_URL, settings.WIPPEN_LAN_URL = public, lan
    owner_client.post("/c/kroon/phone/")
    page = owner_client.get("/c/kroon/phone/", headers={"Host": "localhost:8000"}).text
    address = origin + path_of(Link.objects.get())
    assert f">{address}<" in page
    assert Address(address).qr_code in page
    assert ("--lan" in page) == ("localhost" in origin)
    assert "style=" not in page


@pytest.mark.parametrize(
    ("host", "loopback"), [("127.0.0.1:8000", True), ("[::1]", True), ("192.0.2.7", False)]
)
def test_loopback_is_known_by_number_too(host, loopback):
    assert Address(f"http://{host}/").is_loopback is loopback


def test_the_code_is_black_on_white_with_its_quiet_zone():
    address = Address("http://wippen.example/l/abc/")
    side = len(segno.make_qr(address.text, error="m").matrix) + 2 * 4
    assert f'viewBox="0 0 {side} {side}"' in address.qr_code
    assert 'fill="#fff"' in address.qr_code
    assert 'stroke="#000"' in address.qr_code


def test_a_match_link_opens_that_match_and_its_scoreboard_alone(club, owner_client, client):
    match, other = play(club), play(club)
    page = owner_client.post(url("match-watch", match), follow=True)
    link = Link.objects.get()
    assert f"{path_of(link)}tv/" in page.text
    television = client.get(f"{path_of(link)}tv/", follow=True)
    assert television.redirect_chain == [(url("scoreboard", match), 302)]
    assert television.status_code == 200
    assert client.get(path_of(link)).url == url("match", match)
    assert client.get(url("match-watch", other)).status_code == 404


def test_a_member_neither_sees_nor_makes_a_match_link(club, client):
    match = play(club)
    link = Link.objects.create(club=club, kind="watch", match=match)
    piet = Account.objects.create_user(**PIET)
    Membership.objects.create(club=club, account=piet)
    client.force_login(piet)
    page = client.get(url("match-watch", match)).text
    assert "Ask its owner" in page
    assert link.secret not in page
    assert client.post(url("match-watch", match)).status_code == 403


def test_a_public_match_is_shared_by_its_plain_address(club, client):
    match = play(club)
    Club.objects.update(public=True)
    page = client.get(url("match-watch", match)).text
    assert Address("http://testserver" + url("match", match)).qr_code in page
    assert "http://testserver" + url("scoreboard", match) in page


def test_an_invitation_survives_previews_and_makes_one_member(club, invitation, client):
    late = Client()
    assert "De Kroon" in late.get(path_of(invitation), follow=True).text
    assert late.head(path_of(invitation), follow=True).status_code == 200
    assert late.get("/c/kroon/").status_code == 404
    join = client.get(path_of(invitation)).url
    assert invitation.secret not in join
    page = client.post(join, PIET, follow=True)
    assert page.redirect_chain[-1] == ("/c/kroon/", 302)
    assert not club.memberships.get(account__username="Piet").owner
    assert late.post(join, PIET | {"username": "Sam"}).status_code == 404
    assert Account.objects.count() == 2


def test_an_invitation_needs_its_secret(invitation, club, client):
    keep = Link.objects.create(club=club, kind="keep")
    client.get(path_of(keep))
    for link in (invitation, keep):
        assert client.post(f"/join/{link.pk}/", PIET).status_code == 404
    assert Account.objects.count() == 1


def test_an_existing_account_joins_after_signing_in(club, invitation, client):
    piet = Account.objects.create_user(**PIET)
    join = client.get(path_of(invitation)).url
    taken = client.post(join, PIET)
    assert taken.status_code == 422
    assert "already has an account" in taken.text
    assert "signed in as Piet" in client.post("/sign-in/", PIET | {"next": join}, follow=True).text
    assert not piet.memberships.exists()
    assert [client.post(join, follow=True).status_code for _ in range(2)] == [200, 200]
    assert piet.memberships.get().club == club


def test_the_owner_trying_an_invitation_does_not_use_it_up(invitation, owner_client):
    owner_client.post(owner_client.get(path_of(invitation)).url)
    assert Link.objects.get().revoked is None


def test_the_loser_of_a_race_for_an_invitation_gets_no_account(invitation):
    accept_invitation(invitation, unsaved_account("Piet", PASSWORD))
    with pytest.raises(Refused):
        accept_invitation(invitation, unsaved_account("Sam", PASSWORD))
    assert not Account.objects.filter(username="Sam").exists()
