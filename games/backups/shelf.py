"""The folder of automatic backups: their names, their order, and which of them stay."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from games.backups.drafts import remove_abandoned
from games.backups.notes import Note, editing_notes, read_notes

DAYS, MONTHS, UPGRADES = 14, 12, 5
_AUTOMATIC = re.compile(r"(?:daily|upgrade)-(\d{4}-\d\d-\d\d(?:-[\d-]+)?)\.sqlite3")


def folder() -> Path:
    return settings.WIPPEN_DATA_DIR / "backups"


def moment() -> str:
    return f"{timezone.localtime():%Y-%m-%d-%H%M%S-%f}"


def new_file(kind: str) -> Path:
    return _file(f"{kind}-{moment()}")


def todays_file() -> Path:
    """Only the site's own latest backup is ever refreshed. Beside any other, a number is added."""
    name, days = f"daily-{timezone.localdate()}", dailies()
    if days and days[-1].name.startswith(name):
        return days[-1]
    files = (_file(f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(file for file in files if not file.exists())


def note_as_latest(file: Path) -> None:
    with editing_notes() as notes:
        notes[file.name] = Note(turn=max((note.turn for note in notes.values()), default=0) + 1)


def automatic_backups() -> list[tuple[Path, Note]]:
    """In the order in which they were made. Those without a note go first, by their date."""
    notes = read_notes()
    found = [
        (notes.get(file.name, Note()), named[1], file)
        for file in folder().glob("*.sqlite3")
        if (named := _AUTOMATIC.fullmatch(file.name))
    ]
    found.sort(key=lambda entry: (entry[0].turn, entry[1]))
    return [(file, note) for note, _date, file in found]


def dailies() -> list[Path]:
    """Those that the database grew out of, the oldest first."""
    return _own("daily")


def thin_out() -> None:
    """Backups are counted, not aged, so a site that rests for a year loses none by it.

    What `losses.compare_backups` spared, what a restore replaced, and any file put here by hand,
    stays.
    """
    days, upgrades = dailies(), _own("upgrade")
    months = _last_of_each(days, len("daily-2000-01"))
    years = _last_of_each(days, len("daily-2000"))
    kept = {*days[-DAYS:], *months[-MONTHS:], *years, *upgrades[-UPGRADES:]}
    for file in {*days, *upgrades} - kept:
        file.unlink(missing_ok=True)
    remove_abandoned(folder())
    remove_abandoned(settings.WIPPEN_DATA_DIR)


def _own(kind: str) -> list[Path]:
    backups = automatic_backups()
    return [file for file, note in backups if file.name.startswith(kind) and not note.spared]


def _last_of_each(files: Sequence[Path], name_length: int) -> list[Path]:
    last = {file.name[:name_length]: file for file in files}
    return sorted(last.values(), key=files.index)


def _file(name: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / f"{name}.sqlite3"
