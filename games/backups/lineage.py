"""Whether a database grew out of a backup, told from what every version has stored.

Revisions and matches are only ever added, and go only with their whole club. A club's id is never
given twice, so one that has been given and is no longer there was deleted by somebody.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.apps import apps
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Count, QuerySet

from games.backups.databases import Database

_CLUB_IDS = "pg_get_serial_sequence('games_club', 'id')"


@dataclass(frozen=True)
class Census:
    """`matches` has every club's id, with the number of its matches."""

    birth: datetime | None
    accounts: frozenset[tuple[int, datetime]]
    matches: dict[int, int]
    last_club_id: int

    @property
    def is_empty(self) -> bool:
        return not (self.accounts or self.matches)

    def is_kin_of(self, earlier: "Census") -> bool:
        """A PostgreSQL site's first backups did not keep its birth, so accounts say more."""
        if earlier.accounts:
            return not self.accounts.isdisjoint(earlier.accounts)
        return self.birth == earlier.birth

    def deleted_since(self, earlier: "Census") -> set[int]:
        gone = earlier.matches.keys() - self.matches.keys()
        return {club for club in gone if club <= self.last_club_id}


@dataclass(frozen=True)
class LastWrite:
    """A database that has it has all that came before it."""

    pk: int
    club: int
    key: str

    def is_in(self, database: Database) -> bool:
        revisions = _rows("Revision", database)
        return revisions.filter(pk=self.pk, club=self.club, key=self.key).exists()


def census_of(database: Database) -> Census:
    accounts, clubs, matches = (_rows(model, database) for model in ("Account", "Club", "Match"))
    return Census(
        birth=_birth(database),
        accounts=frozenset(accounts.values_list("pk", "created")),
        matches=dict.fromkeys(clubs.values_list("pk", flat=True), 0)
        | dict(matches.values_list("club").annotate(Count("pk"))),
        last_club_id=_last_club_id(database),
    )


def last_write(database: Database, *, but_for: set[int]) -> LastWrite | None:
    """`but_for` are the clubs to leave aside."""
    revisions = _rows("Revision", database).exclude(club__in=but_for)
    row = revisions.order_by("pk").values_list("pk", "club", "key").last()
    return LastWrite(*row) if row else None


def hand_down(*, source: Database, target: Database) -> None:
    """Copies the two facts of a census that are in no model's rows."""
    _first_migration(target).update(applied=_birth(source))
    if not (last := _last_club_id(source)):
        return
    with target.cursor() as cursor:
        if target.vendor == "postgresql":
            cursor.execute(f"SELECT setval({_CLUB_IDS}, %s)", [last])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = 'games_club'")
            cursor.execute("INSERT INTO sqlite_sequence VALUES ('games_club', %s)", [last])


def _rows(model: str, database: Database) -> QuerySet[Any]:
    """By name, since commands import this module before Django has loaded its models."""
    rows: QuerySet[Any] = apps.get_model("games", model).objects.using(database.alias)
    return rows


def _birth(database: Database) -> datetime | None:
    birth: datetime | None = _first_migration(database).values_list("applied", flat=True).first()
    return birth


def _first_migration(database: Database) -> QuerySet[Any]:
    return MigrationRecorder(database).migration_qs.filter(app="games", name="0001_initial")


def _last_club_id(database: Database) -> int:
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute(f"SELECT pg_sequence_last_value({_CLUB_IDS}::regclass)")
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games_club'")
        return int(cursor.fetchone()[0] or 0)
