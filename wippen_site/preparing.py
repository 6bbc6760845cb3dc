"""Makes or upgrades the data before a command uses it."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError
from django.utils.translation import gettext as _

from games.backups import shelf
from games.backups.databases import Database, open_site, sqlite_file
from games.backups.locks import IN_USE, PREPARING, lock
from games.backups.losses import compare_backups
from games.backups.offers import warning_lines
from games.backups.taking import take_backup
from games.backups.versions import current_version, is_wippen, refuse_newer, version_of
from wippen_site.data_folder import keep_private, make_folder, unusable

UPGRADE_LOCK = int.from_bytes(b"WIPPEN")


def prepare_folder() -> None:
    folder = settings.WIPPEN_DATA_DIR
    make_folder(folder)
    try:
        for file in filter(None, [folder / IN_USE, folder / PREPARING, sqlite_file()]):
            if not file.exists():
                file.touch(mode=0o600)
            for suffix in ("", "-wal", "-shm"):
                keep_private(Path(f"{file}{suffix}"))
    except OSError as error:
        raise unusable(Path(error.filename or folder / IN_USE).parent, error) from error


@contextmanager
def prepared_data() -> Iterator[None]:
    """No restore can start until this ends."""
    prepare_folder()
    with lock(settings.WIPPEN_DATA_DIR / IN_USE, shared=True):
        with lock(settings.WIPPEN_DATA_DIR / PREPARING), open_site() as site:
            _wait_for_other_machines(site)
            _upgrade(site)
            _warn_of_losses(site)
        yield


def _wait_for_other_machines(site: Database) -> None:
    """The lock ends with the connection."""
    if site.vendor == "postgresql":
        ask = f"SELECT pg_try_advisory_lock({UPGRADE_LOCK})"
        with site.cursor() as cursor:
            while cursor.execute(ask).fetchone() != (True,):
                time.sleep(0.1)


def _upgrade(site: Database) -> None:
    version = version_of(site)
    refuse_newer(version, site.settings_dict["NAME"])
    if version == current_version():
        return
    if is_wippen(version):
        backup = shelf.new_file("upgrade")
        take_backup(backup)
        shelf.note_as_latest(backup)
        compare_backups(site)
        shelf.thin_out()
        _tell(_("Upgrading the data. Its present state is kept in %(file)s.") % {"file": backup})
    call_command("migrate", interactive=False, verbosity=0)


def _warn_of_losses(site: Database) -> None:
    """Before any write, since deleting a club would cover up what it had lost.

    A damaged database or a full disk must not keep a command from saving what can be saved.
    """
    with suppress(DatabaseError, sqlite3.Error, OSError):
        compare_backups(site)
        for line in warning_lines(site):
            _tell(line)


def _tell(news: str) -> None:
    print(news, file=sys.stderr)
