import os
import random
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest
from django.db import transaction

from games.backups.checking import stage
from games.backups.errors import BackupError
from games.backups.seal import seal
from games.backups.taking import take_backup
from games.models import Account, Club
from trials.installation import Installation

FILL = """
from tests.evenings import play
from games.clubs.founding import found_club
club = found_club(name="Café 'Ω'", owner=Account.objects.create(username="Olga", folded="olga"))
Link.objects.create(club=club, kind="keep")
for points in [(7, 4), (2, 9), (6, 5)]:
    play(club, manches=[points], finish=True)
"""
EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models():
    print(json.dumps(list(model.objects.order_by("pk").values()), sort_keys=True, default=str))
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = Installation(tmp_path_factory.mktemp("original") / "data")
    site.rows, site.backup = site.python(FILL + EVERY_ROW), site.folder.with_name("site.backup")
    site.run("backup", site.backup)
    return site


def staged(file, tmp_path):
    (draft := tmp_path / "draft").write_bytes(b"")
    stage(file, draft)
    with closing(sqlite3.connect(draft)) as copy:
        return [name for (name,) in copy.execute("SELECT name FROM games_club")]


def test_a_backup_brings_back_every_row_in_either_database_and_moves_back(original, site, tmp_path):
    site.run("restore", original.backup)
    assert site.python(EVERY_ROW) == original.rows
    site.run("backup", tmp_path / "again")
    back = Installation(tmp_path / "back")
    back.run("restore", tmp_path / "again")
    assert back.python(EVERY_ROW) == original.rows
    assert site.python("print(Account.objects.create(username='Piet').pk)") == "2\n"


def test_data_is_replaced_only_when_asked_and_is_kept(original, site):
    before = site.python("Account.objects.create(username='Piet')" + EVERY_ROW)
    assert "--replace" in site.refusal("restore", original.backup)
    said = site.run("restore", original.backup, "--replace")
    assert site.python(EVERY_ROW) == original.rows
    [kept] = (site.folder / "backups").glob("replaced-*")
    assert str(kept) in said
    site.run("restore", kept, "--replace")
    assert site.python(EVERY_ROW) == before


def test_a_running_site_can_be_backed_up_but_not_restored(original, site, tmp_path):
    with site.serving():
        site.run("backup", tmp_path / "live")
        assert "Stop it" in site.refusal("restore", original.backup)


def test_a_server_on_another_machine_also_stops_a_restore(original, postgres_site, tmp_path):
    elsewhere = Installation(tmp_path / "elsewhere", postgres_site.variables)
    with elsewhere.serving():
        assert "Stop it" in postgres_site.refusal("restore", original.backup)


def test_a_damaged_database_can_be_restored_over(original, sqlite_site):
    sqlite_site.folder.mkdir()
    sqlite_site.database.write_text("scribbles " * 500)
    assert "--replace" in sqlite_site.refusal("restore", original.backup)
    sqlite_site.run("restore", original.backup, "--replace")
    assert sqlite_site.python(EVERY_ROW) == original.rows
    [kept] = (sqlite_site.folder / "backups").glob("damaged-*.sqlite3")
    assert kept.read_text() == "scribbles " * 500


def test_a_cut_off_backup_changes_nothing(original, site, tmp_path):
    before = site.python("Account.objects.create(username='Piet')" + EVERY_ROW)
    (cut := tmp_path / "cut").write_bytes(original.backup.read_bytes()[:-4096])
    assert "cut off" in site.refusal("restore", cut, "--replace")
    assert site.python(EVERY_ROW) == before


def test_any_changed_or_missing_byte_is_noticed(original, tmp_path, db):
    whole, file = original.backup.read_bytes(), tmp_path / "damaged"
    for place in [*range(100), *random.Random(1).sample(range(len(whole)), 40)]:
        for damaged in (
            whole[:place],
            whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :],
        ):
            file.write_bytes(damaged)
            with pytest.raises(BackupError, match="Nothing was changed"):
                staged(file, tmp_path)


def test_a_backup_from_a_newer_version_is_refused(original, tmp_path, db):
    newer = shutil.copy(original.backup, tmp_path / "newer")
    with closing(sqlite3.connect(newer)) as file, file:
        file.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999_x', '2099-01-01')")
    seal(newer)
    with pytest.raises(BackupError, match="newer version"):
        staged(newer, tmp_path)


def test_another_programs_database_is_no_backup(tmp_path, db):
    with closing(sqlite3.connect(tmp_path / "other")) as file:
        file.execute("CREATE TABLE recipes (name)")
    with pytest.raises(BackupError, match="not a Wippen backup"):
        staged(tmp_path / "other", tmp_path)


def test_a_plain_copy_of_the_database_is_a_backup_too(original, tmp_path, db):
    assert staged(original.database, tmp_path) == ["Café 'Ω'"]


def test_a_backup_neither_waits_for_a_writer_nor_sees_its_half(transactional_db, club, tmp_path):
    with transaction.atomic():
        Club.objects.update(name="Half saved")
        take_backup(tmp_path / "backup")
    assert staged(tmp_path / "backup", tmp_path) == ["De Kroon"]
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600


def test_a_backup_never_overwrites_the_site_or_what_is_no_file(original, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for target in (original.database, original.folder / "secret-key", tmp_path, tmp_path / "pipe"):
        assert "cannot take the place" in original.refusal("backup", target)


def test_only_the_administrator_downloads_a_backup(transactional_db, owner_client, tmp_path):
    assert owner_client.get("/backup/").status_code == 403
    Account.objects.update(is_superuser=True)
    response = owner_client.get("/backup/")
    assert response["Content-Disposition"].startswith("attachment")
    (tmp_path / "download").write_bytes(response.getvalue())
    assert staged(tmp_path / "download", tmp_path) == ["De Kroon"]
