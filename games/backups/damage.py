"""Checks the whole database, and leaves word of damage where pages find it without the database."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError
from django.utils.translation import gettext as _

from games.backups.databases import Database
from games.backups.errors import BackupError
from games.backups.troubles import Trouble, trouble_in


def is_damaged() -> bool:
    """As last checked, or as a request has found since."""
    return _marker().exists()


def note_damage() -> None:
    with contextlib.suppress(OSError):
        _marker().touch(mode=0o600)


def forget_damage() -> None:
    if is_damaged():
        _marker().unlink(missing_ok=True)


@contextlib.contextmanager
def checked(site: Database) -> Iterator[None]:
    """Around a backup. PostgreSQL has no check to ask for, but reports damage to whoever reads."""
    try:
        if site.vendor == "sqlite":
            with site.cursor() as cursor:
                [finding] = cursor.execute("PRAGMA integrity_check(1)").fetchone()
            if finding != "ok":
                raise _found(finding)
        yield
    except (BackupError, DatabaseError) as error:
        if trouble_in(error) is Trouble.DAMAGED:
            raise _found(error.__cause__ or error) from error
        raise
    forget_damage()


def _found(finding: object) -> BackupError:
    note_damage()
    advice = _("The database is damaged. “wippen restore FILE --replace” loads a backup.")
    return BackupError(f"{advice} ({' '.join(str(finding).split())})")


def _marker() -> Path:
    return settings.WIPPEN_DATA_DIR / "damaged"
