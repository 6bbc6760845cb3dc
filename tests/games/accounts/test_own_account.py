import re
from datetime import timedelta

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.management import call_command
from django.test import Client

from games.accounts.services import change_password
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Account, Club, Membership, Revision
from games.play import matches
from tests.evenings import PASSWORD

NEW = "ace of spades"
CLUB = {"name": "Het Plein", "preset": "classic", "until": "open", "key": "founding-1"}


@pytest.fixture
def admin(db):
    return Account.objects.create_superuser("Ada", PASSWORD)


def client_of(account):
    client = Client()
    client.force_login(account)
    return client


def signs_in(name, password):
    return Client().post("/sign-in/", {"username": name, "password": password}).status_code == 302


def reset_path(admin, account):
    page = client_of(admin).post(f"/administration/{account.pk}/reset/")
    assert "no-store" in page["Cache-Control"]
    return re.search(r"http://testserver(/reset/[^<]+)<", page.text)[1]


def test_by_default_only_the_administrator_founds_clubs(admin, owner_client, client):
    assert client.post("/register/", {"username": "Piet", "password": NEW}).status_code == 404
    assert owner_client.post("/clubs/new/", CLUB).status_code == 403
    assert client_of(admin).post("/clubs/new/", CLUB).url == "/c/het-plein/"


def test_an_open_site_lets_anyone_register_and_found_a_club_once(admin, client, settings):
    settings.WIPPEN_SIGNUP = "open"
    taken = client.post("/register/", {"username": "ÁDA", "password": NEW})
    assert taken.status_code == 422
    assert "already has an account" in taken.text
    client.post("/register/", {"username": "Piet", "password": NEW})
    assert [client.post("/clubs/new/", CLUB).url for _ in range(2)] == ["/c/het-plein/"] * 2
    owner = Membership.objects.get(owner=True).account
    assert (owner.username, owner.is_superuser) == ("Piet", False)


def test_a_new_password_needs_the_old_and_signs_other_devices_out(owner, owner_client):
    other = client_of(owner)
    form = {"password": "wrong", "new_password": NEW}
    assert owner_client.post("/account/password/", form).status_code == 422
    owner_client.post("/account/password/", form | {"password": PASSWORD})
    assert owner_client.get("/account/").status_code == 200
    assert other.get("/account/").status_code == 302
    assert signs_in("Olga", NEW)
    assert not signs_in("Olga", PASSWORD)


def test_guessing_at_the_password_while_signed_in_is_paused_too(owner_client):
    answers = [owner_client.post("/account/delete/", {"password": "wrong"}) for _ in range(10)]
    assert [answer.status_code for answer in answers] == [422] * 9 + [429]


def test_a_deleted_accounts_revisions_stay_without_author(admin, club):
    piet = Account.objects.create_user("Piet", PASSWORD)
    matches.start(club, Write(account=piet), players=["Anne", "Bruno"])
    mark = Club.objects.get().mark
    assert client_of(piet).post("/account/delete/", {"password": PASSWORD}).url == "/"
    assert not Account.objects.filter(username="Piet").exists()
    assert Revision.objects.get().author is None
    assert Club.objects.get().mark != mark


def test_an_owner_cannot_delete_their_account(admin, owner_client):
    page = owner_client.post("/account/delete/", {"password": PASSWORD})
    assert page.status_code == 422
    assert "You own De Kroon" in page.text
    assert Membership.objects.get().owner


def test_the_last_administrator_must_first_appoint_another(admin, owner):
    client = client_of(admin)
    assert "only administrator" in client.post("/account/delete/", {"password": PASSWORD}).text
    client.post(f"/administration/{owner.pk}/appoint/")
    client.post("/account/delete/", {"password": PASSWORD})
    assert list(Account.objects.values_list("username", "is_superuser")) == [("Olga", True)]


def test_the_administrator_finds_an_account_by_part_of_its_name(admin, owner):
    page = client_of(admin).get("/administration/", {"name": "ÓL", "page": "x"})
    assert [account.username for account in page.context["page"]] == ["Olga"]


def test_a_reset_link_survives_a_preview_ends_a_pause_and_works_once(admin, owner, client):
    path = reset_path(admin, owner)
    assert not any(signs_in("Olga", "wrong") for _ in range(10))
    assert Client().get(path).status_code == 200
    client.post(path, {"new_password": NEW})
    assert client.get("/account/").status_code == 200
    assert Client().post(path, {"new_password": "king of clubs"}).status_code == 404
    assert signs_in("Olga", NEW)


def test_of_two_uses_of_one_reset_link_the_second_is_refused(owner):
    twin = Account.objects.get(pk=owner.pk)
    change_password(owner, NEW)
    with pytest.raises(Refused):
        change_password(twin, "king of clubs")


@pytest.mark.parametrize(("hours", "status"), [(71, 200), (73, 404)])
def test_a_reset_link_lasts_three_days(admin, owner, client, monkeypatch, hours, status):
    path = reset_path(admin, owner)
    later = PasswordResetTokenGenerator()._now() + timedelta(hours=hours)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self: later)
    assert client.get(path).status_code == status


def test_a_reset_link_opens_no_other_account(admin, owner, client):
    path = reset_path(admin, owner).replace(f"/{owner.pk}/", f"/{admin.pk}/")
    assert client.get(path).status_code == 404


def test_the_administrator_can_change_a_forgotten_password_by_command(admin, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    call_command("changepassword", "Ada")
    assert signs_in("Ada", NEW)
