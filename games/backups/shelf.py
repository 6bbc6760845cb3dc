"""The folder of automatic backups: their names, and which of them stay."""

from collections.abc import Sequence
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from games.backups.drafts import remove_abandoned

DAYS, MONTHS, UPGRADES = 14, 12, 5
_DAY = "[0-9]" * 4 + "-[0-9][0-9]" * 2


def folder() -> Path:
    return settings.WIPPEN_DATA_DIR / "backups"


def new_file(kind: str) -> Path:
    return _file(f"{kind}-{timezone.localtime():%Y-%m-%d-%H%M%S-%f}")


def todays_file() -> Path:
    return _file(f"daily-{timezone.localdate()}")


def dailies() -> list[Path]:
    """The oldest first."""
    return sorted(folder().glob(f"daily-{_DAY}.sqlite3"))


def thin_out() -> None:
    """Backups are counted, not aged, so a site that rests for a year loses none by it.

    What a restore replaced, and any file put here by hand, stays.
    """
    days = dailies()
    months = _last_of_each(days, len("daily-2000-01"))
    years = _last_of_each(days, len("daily-2000"))
    upgrades = sorted(folder().glob(f"upgrade-{_DAY}-*.sqlite3"))
    kept = {*days[-DAYS:], *months[-MONTHS:], *years, *upgrades[-UPGRADES:]}
    for file in {*days, *upgrades} - kept:
        file.unlink(missing_ok=True)
    remove_abandoned(folder())
    remove_abandoned(settings.WIPPEN_DATA_DIR)


def _last_of_each(files: Sequence[Path], name_length: int) -> list[Path]:
    return list({file.name[:name_length]: file for file in files}.values())


def _file(name: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / f"{name}.sqlite3"
