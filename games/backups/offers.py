"""The backups to point at when the database lacks something, and how to load them."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from games.backups import shelf
from games.backups.databases import Database
from games.backups.lineage import census_of


@dataclass(frozen=True)
class Offer:
    file: Path
    matches: int
    accepted: bool

    @property
    def command(self) -> str:
        return restore_command(self.file)


def restore_command(file: Path) -> str:
    """Run without the server's data folder, it would load the backup into another site."""
    is_chosen = "WIPPEN_DATA_DIR" in os.environ and sys.platform != "win32"
    folder = f"WIPPEN_DATA_DIR={_quoted(settings.WIPPEN_DATA_DIR)} " if is_chosen else ""
    return f"{folder}wippen restore {_quoted(file)} --replace"


def _quoted(path: Path) -> str:
    """Double quotes are the only ones that every system's shell knows."""
    return f'"{path}"' if re.search(r"[^\w/\\:.-]", str(path)) else str(path)


def backups_ahead() -> list[Offer]:
    """As last compared, the latest first."""
    backups = reversed(shelf.automatic_backups())
    return [Offer(file, note.matches, note.accepted) for file, note in backups if note.ahead]


def unexplained() -> list[Offer]:
    return [offer for offer in backups_ahead() if not offer.accepted]


def best_of(offers: list[Offer]) -> list[Offer]:
    """The latest, and the fullest too: a site may have been lost, set up anew and lost again."""
    if not offers:
        return []
    return list(dict.fromkeys([offers[0], max(offers, key=lambda offer: offer.matches)]))


def warning_lines(database: Database) -> list[str]:
    """For a terminal or a log. None if all is well."""
    if not (offers := best_of(unexplained())):
        return []
    return [
        _("This database is new or has lost something: a backup holds what it lacks."),
        _("Matches in this database: %(matches)s.")
        % {"matches": sum(census_of(database).matches.values())},
        *(
            _("Matches in the backup: %(matches)s. To load it, stop Wippen and run:")
            % {"matches": offer.matches}
            + f"\n    {offer.command}"
            for offer in offers
        ),
        _("If you want the database as it is, say so on the Administration page."),
    ]
