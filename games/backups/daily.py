"""One backup for each day on which something changed, kept fresh through that day."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from django.db import DatabaseError

from games.backups import shelf
from games.backups.damage import checked
from games.backups.databases import Database, open_backup, open_site
from games.backups.errors import BackupError
from games.backups.losses import compare_backups
from games.backups.offers import warning_lines
from games.backups.purging import purge_expired
from games.backups.taking import take_backup
from games.models import Account, Club, Link, Membership

LOOK_EVERY = 60 * 60

logger = logging.getLogger(__name__)


def keep_backing_up(stopped: threading.Event) -> None:
    """Runs beside the server. A failure is logged, and tried again at the next look."""
    while True:
        _attempt(purge_expired, "Nothing that has expired was removed")
        _attempt(back_up_if_changed, "No daily backup was made")
        if stopped.wait(LOOK_EVERY):
            return


def back_up_if_changed() -> Path | None:
    with open_site() as site, checked(site):
        if compare_backups(site):
            logger.error("\n".join(warning_lines(site)))
        outline = _outline(site)
        if not any(outline) or outline == _last_outline():
            return None
        file = shelf.todays_file()
        take_backup(file)
    shelf.note_as_latest(file)
    shelf.thin_out()
    return file


def _attempt(chore: Callable[[], object], failure: str) -> None:
    try:
        chore()
    except (BackupError, DatabaseError, OSError) as error:
        logger.error("%s: %s", failure, error)
    except Exception:
        logger.exception(failure)


def _last_outline() -> list[object] | None:
    if not (dailies := shelf.dailies()):
        return None
    try:
        with open_backup(dailies[-1]) as backup:
            return _outline(backup)
    except DatabaseError:
        return None


def _outline(database: Database) -> list[object]:
    """A club's row counts every write to its scores. Merely signing in changes nothing here."""
    accounts = Account.objects.values_list("pk", "username", "password", "is_superuser")
    tables = (accounts, *(model.objects.values_list() for model in (Club, Membership, Link)))
    return [list(rows.using(database.alias).order_by("pk")) for rows in tables]
