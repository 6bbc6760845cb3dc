"""Finds the backups that hold what the database lacks, without anybody having deleted it."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from django.db import DatabaseError

from games.backups import shelf
from games.backups.databases import Database, open_backup
from games.backups.lineage import Census, census_of, last_write
from games.backups.notes import Note, editing_notes
from games.backups.seal import is_sqlite


def compare_backups(database: Database, *, accepted: bool = False) -> bool:
    """Notes which automatic backups to spare, and tells whether a loss is news.

    With `accepted`, the database is as somebody wants it, whatever it lacks.
    """
    if not shelf.automatic_backups():
        return False
    with editing_notes() as notes:
        backups, census = shelf.automatic_backups(), census_of(database)
        notes.clear()
        for file, earlier in backups:
            note = _compared(file, earlier, database, census)
            if note.ahead and not earlier.ahead:
                # The site may have been written to, and backed up, since the census.
                note = _compared(file, earlier, database, census_of(database))
            notes[file.name] = note
            note.accepted = note.spared and (accepted or earlier.accepted)
    return any(notes[file.name].ahead and not earlier.ahead for file, earlier in backups)


def must_be_spared(file: Path, database: Database) -> bool:
    return file.is_file() and _compared(file, Note(), database, census_of(database)).spared


def accept_losses(names: Collection[str]) -> None:
    """Those backups stay, and are no longer warned of."""
    with editing_notes() as notes:
        for name, note in notes.items():
            note.accepted |= note.ahead and name in names


def _compared(file: Path, earlier: Note, database: Database, now: Census) -> Note:
    try:
        if not is_sqlite(file):
            return Note(earlier.turn)
        with open_backup(file) as backup:
            then = census_of(backup)
            deleted = now.deleted_since(then) - {earlier.short_club}
            write = last_write(backup, but_for=deleted)
    except (DatabaseError, OSError):
        return replace(earlier, unreadable=True)
    note = Note(earlier.turn, matches=sum(then.matches.values()))
    has_write = write is not None and write.is_in(database)
    if not (has_write or now.is_kin_of(then) or then.is_empty):
        return replace(note, ahead=True, short_club=earlier.short_club)
    short = [
        club
        for club, matches in then.matches.items()
        if club not in deleted and matches > now.matches.get(club, 0)
    ]
    if write and not has_write:
        short.append(write.club)
    return replace(note, ahead=True, short_club=short[0]) if short else note
