import threading
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.backups.daily import back_up_if_changed, keep_backing_up
from games.backups.errors import BackupError
from games.backups.offers import restore_command
from games.models import Account, Upload
from tests.evenings import play

pytestmark = pytest.mark.django_db(transaction=True)


def look_once():
    (stopped := threading.Event()).set()
    keep_backing_up(stopped)


@contextmanager
def damaged(name):
    """Overwrites the first page of that table or index for a while."""
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL's files are its own")
    with connection.cursor() as cursor:
        [size] = cursor.execute("PRAGMA page_size").fetchone()
        cursor.execute("SELECT rootpage FROM sqlite_master WHERE name = %s", [name])
        [page] = cursor.fetchone()
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def swap(content):
        connection.close()
        with open(connection.settings_dict["NAME"], "r+b") as file:  # noqa: PTH123
            file.seek((page - 1) * size)
            earlier = file.read(size)
            file.seek((page - 1) * size)
            file.write(content)
        return earlier

    whole = swap(b"x" * size)
    try:
        yield
    finally:
        swap(whole)


@pytest.mark.parametrize("name", ["games_manche", "seats_of_a_player"])
def test_damage_is_told_and_costs_no_backup(club, owner_client, caplog, name):
    Account.objects.update(is_superuser=True)
    play(club, manches=[(7, 4)])
    good = back_up_if_changed()
    before = good.read_bytes()
    play(club)
    with damaged(name):
        look_once()
        health = owner_client.get("/health/")
        assert (health.status_code, health.json()) == (503, {"status": "damaged"})
        assert restore_command(good) in owner_client.get("/administration/").text
        assert "The database is damaged" in caplog.text
        with pytest.raises(BackupError, match="damaged"):
            call_command("backup", good)
        assert good.read_bytes() == before
    look_once()
    assert owner_client.get("/health/").status_code == 200


def test_damage_is_found_on_a_site_where_nothing_changes(club, client):
    look_once()
    with damaged("games_manche"):
        look_once()
        assert client.get("/health/").status_code == 503


def test_expired_sessions_and_forgotten_uploads_are_purged(club):
    for name, hours in (("expired", -1), ("alive", 1)):
        end = timezone.now() + timedelta(hours=hours)
        Session.objects.create(session_key=name, expire_date=end)
        Upload.objects.create(club=club, name=name, data=b"", created=end - timedelta(days=1))
    look_once()
    assert (Session.objects.get().pk, Upload.objects.get().name) == ("alive", "alive")


@pytest.mark.parametrize("kind", ["csv", "wippen"])
def test_an_export_that_meets_damage_says_so_and_tells_health(club, owner_client, kind):
    play(club, manches=[(7, 4)])
    owner_client.raise_request_exception = False
    with damaged("games_manche"):
        answer = owner_client.get(f"/c/{club.slug}/export/", {"format": kind})
        assert (answer.status_code, "damaged" in answer.text) == (503, True)
        assert owner_client.get("/health/").json() == {"status": "damaged"}
