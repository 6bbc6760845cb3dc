"""Puts a backup in the site's place, in one transaction: a crash leaves the old or the new."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils.translation import gettext as _

from games.backups import shelf
from games.backups.checking import stage
from games.backups.damage import forget_damage
from games.backups.databases import open_draft, open_site, sqlite_file
from games.backups.drafts import draft_in, publish
from games.backups.errors import BackupError
from games.backups.locks import IN_USE, Busy, lock
from games.backups.losses import compare_backups
from games.backups.rows import replace_rows
from games.backups.taking import take_backup
from games.backups.troubles import Trouble, trouble_in
from games.backups.versions import current_version, migrate, models_at, refuse_newer, version_of


def restore(backup: Path, *, replace: bool) -> Path | None:
    """Returns where the data that was replaced is kept, if there was any."""
    live = sqlite_file()
    with draft_in(live.parent if live else settings.WIPPEN_DATA_DIR) as draft:
        stage(backup, draft)
        try:
            with lock(settings.WIPPEN_DATA_DIR / IN_USE, wait=False):
                if live:
                    kept = _into_sqlite(draft, live, replace=replace)
                else:
                    kept = _into_postgresql(draft, replace=replace)
                forget_damage()
                return kept
        except Busy:
            raise BackupError(
                _("Wippen is running on this data. Stop it, then restore. Nothing was changed.")
            ) from None


def _into_sqlite(draft: Path, live: Path, *, replace: bool) -> Path | None:
    if not live.exists():
        live.touch(mode=0o600)
    try:
        kept = _keep_what_is_there(replace=replace)
    except (DatabaseError, BackupError) as error:
        if trouble_in(error) is not Trouble.DAMAGED:
            raise
        return _over_damaged_file(draft, live, replace=replace)
    _accept_what_it_lacks(draft)
    with closing(sqlite3.connect(draft)) as source, closing(sqlite3.connect(live)) as site:
        site.execute("PRAGMA synchronous=FULL")
        # The copy would wait for ever on a lock; this gives up with an error.
        site.executescript("BEGIN IMMEDIATE; ROLLBACK")
        source.backup(site)
    return kept


def _over_damaged_file(draft: Path, live: Path, *, replace: bool) -> Path:
    _need_consent(replace=replace)
    connection.close()
    kept = shelf.new_file("damaged")
    for suffix in ("", "-wal"):
        if Path(f"{live}{suffix}").exists():
            with draft_in(kept.parent) as copy:
                shutil.copyfile(f"{live}{suffix}", copy)
                publish(copy, Path(f"{kept}{suffix}"))
    _accept_what_it_lacks(draft)
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{live}{suffix}").unlink(missing_ok=True)
    publish(draft, live)
    return kept


def _into_postgresql(draft: Path, *, replace: bool) -> Path | None:
    with open_site() as site, open_draft(draft) as source:
        with site.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                " AND starts_with(application_name, 'wippen ')"
                " AND application_name <> current_setting('application_name')"
            )
            if cursor.fetchone():
                raise Busy
        refuse_newer(version_of(site), site.settings_dict["NAME"])
        kept = _keep_what_is_there(replace=replace)
        _accept_what_it_lacks(draft)
        migrate(site, current_version())
        replace_rows(models_at(current_version()), source=source, target=site)
    return kept


def _keep_what_is_there(*, replace: bool) -> Path | None:
    if not _has_data():
        return None
    _need_consent(replace=replace)
    kept = shelf.new_file("replaced")
    take_backup(kept)
    return kept


def _accept_what_it_lacks(draft: Path) -> None:
    """Before the change, so that a crash right after it leaves no false alarm."""
    with open_draft(draft) as restored:
        compare_backups(restored, accepted=True)


def _has_data() -> bool:
    """Asked of the tables rather than the models, since the data may be of any version."""
    with open_site() as site, site.cursor() as cursor:
        for table in site.introspection.table_names(cursor):
            if table.startswith("games_"):
                cursor.execute(f"SELECT 1 FROM {site.ops.quote_name(table)} LIMIT 1")
                if cursor.fetchone():
                    return True
    return False


def _need_consent(*, replace: bool) -> None:
    if not replace:
        raise BackupError(
            _("This site already has data. Add --replace to replace it; a copy will be kept.")
        )
