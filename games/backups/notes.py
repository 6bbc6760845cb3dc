"""What is known about each automatic backup. It is no part of the database, which may be lost."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from django.conf import settings

from games.backups.drafts import draft_in, publish
from games.backups.locks import NOTING, lock


@dataclass
class Note:
    # Counts the backups as they are made, which a clock cannot be trusted to do.
    turn: int = 0
    matches: int = 0
    # It holds what the database lacks.
    ahead: bool = False
    unreadable: bool = False
    # A club that was found to have lost something. Deleting it later explains nothing.
    short_club: int | None = None
    # Somebody has said that the database is as they want it.
    accepted: bool = False

    @property
    def spared(self) -> bool:
        return self.ahead or self.unreadable


def notes_file() -> Path:
    return settings.WIPPEN_DATA_DIR / "backup-notes.json"


def read_notes() -> dict[str, Note]:
    """By file name. Without notes the next comparison starts afresh."""
    try:
        stored = json.loads(notes_file().read_bytes())
        return {name: Note(**facts) for name, facts in stored.items()}
    except (FileNotFoundError, PermissionError, ValueError, TypeError, AttributeError):
        return {}


@contextmanager
def editing_notes() -> Iterator[dict[str, Note]]:
    with lock(settings.WIPPEN_DATA_DIR / NOTING):
        notes = read_notes()
        before = _as_text(notes)
        yield notes
        if (after := _as_text(notes)) != before:
            with draft_in(settings.WIPPEN_DATA_DIR) as draft:
                draft.write_text(after, "utf-8")
                publish(draft, notes_file())


def _as_text(notes: dict[str, Note]) -> str:
    return json.dumps({name: asdict(note) for name, note in notes.items()}, indent=1)
