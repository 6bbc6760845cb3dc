"""Makes a backup from one snapshot, which holds up no writer."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import Error, transaction
from django.utils.translation import gettext as _

from games.backups.databases import open_draft, open_site, sqlite_file
from games.backups.drafts import draft_in, publish
from games.backups.errors import BackupError
from games.backups.notes import notes_file
from games.backups.rows import replace_rows
from games.backups.seal import seal
from games.backups.versions import migrate, models_at, refuse_newer, version_of


def take_backup(file: Path, *, keep_earlier_as: Path | None = None) -> None:
    """An earlier file of that name stays until the new one is whole."""
    try:
        target = file.resolve()
        if _is_in_the_way(target):
            raise BackupError(
                _("A backup cannot take the place of %(file)s. Give a file name of its own.")
                % {"file": file}
            )
        with draft_in(target.parent) as draft:
            write_snapshot(draft)
            if keep_earlier_as:
                target.rename(keep_earlier_as)
            publish(draft, target)
    except (OSError, sqlite3.Error, Error) as error:
        raise BackupError(
            _("The backup %(file)s could not be made (%(cause)s).")
            % {"file": file, "cause": getattr(error, "strerror", None) or error}
        ) from error


def write_snapshot(draft: Path) -> None:
    if live := sqlite_file():
        with closing(sqlite3.connect(f"{live.as_uri()}?mode=rw", uri=True, timeout=20)) as site:
            site.execute("VACUUM INTO ?", [str(draft)])
    else:
        _copy_from_postgresql(draft)
    seal(draft)


def _copy_from_postgresql(draft: Path) -> None:
    with open_site() as site, open_draft(draft) as copy, transaction.atomic(using=site.alias):
        with site.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        version = version_of(site)
        refuse_newer(version, site.settings_dict["NAME"])
        migrate(copy, version)
        replace_rows(models_at(version), source=site, target=copy)


def _is_in_the_way(target: Path) -> bool:
    """Folders, devices, and the files that the site itself runs on."""
    folder = settings.WIPPEN_DATA_DIR.resolve()
    own = [folder / "secret-key", notes_file().resolve(), *folder.glob("*.lock")]
    if live := sqlite_file():
        own += [Path(f"{live.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]
    return target in own or (target.exists() and not target.is_file())
