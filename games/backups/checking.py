"""Checks a copy of a backup and brings it up to this version, away from the site's data."""

import shutil
import sqlite3
from pathlib import Path

from django.db import DatabaseError
from django.utils.translation import gettext as _

from games.backups.databases import Database, open_draft
from games.backups.errors import BackupError
from games.backups.seal import is_intact, is_sqlite
from games.backups.troubles import Trouble, trouble_in
from games.backups.versions import (
    current_version,
    is_wippen,
    migrate,
    models_at,
    refuse_newer,
    version_of,
)


def stage(backup: Path, draft: Path) -> None:
    _copy(backup, draft)
    if not is_intact(draft):
        raise _damaged(backup)
    try:
        with open_draft(draft) as copy:
            if _ask(copy, "PRAGMA integrity_check") != [("ok",)]:
                raise _damaged(backup)
            version = version_of(copy)
            if not is_wippen(version):
                raise _foreign(backup)
            refuse_newer(version, backup)
            migrate(copy, current_version())
            for model in models_at(current_version()):
                model._base_manager.using(copy.alias).first()
            copy.check_constraints()
            _ask(copy, "PRAGMA user_version=0")
            _ask(copy, "PRAGMA application_id=0")
    except (DatabaseError, sqlite3.DatabaseError) as error:
        if trouble_in(error) is Trouble.FULL:
            raise
        raise _damaged(backup) from error


def _copy(backup: Path, draft: Path) -> None:
    try:
        if not is_sqlite(backup):
            raise _foreign(backup)
    except OSError as error:
        raise BackupError(
            _("%(file)s cannot be read (%(cause)s).") % {"file": backup, "cause": error.strerror}
        ) from error
    shutil.copyfile(backup, draft)
    # The database of a site that crashed has its last saves in a log beside it.
    if (log := Path(f"{backup}-wal")).is_file():
        Path(f"{draft}-wal").touch(mode=0o600)
        shutil.copyfile(log, f"{draft}-wal")


def _ask(database: Database, question: str) -> list[tuple[object, ...]]:
    with database.cursor() as cursor:
        cursor.execute(question)
        return list(cursor.fetchall())


def _foreign(backup: Path) -> BackupError:
    return BackupError(
        _("%(file)s is not a Wippen backup. Nothing was changed.") % {"file": backup}
    )


def _damaged(backup: Path) -> BackupError:
    return BackupError(_("%(file)s is cut off or damaged. Nothing was changed.") % {"file": backup})
