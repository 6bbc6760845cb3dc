"""Erasing a club, with all that belongs to it."""

from django.db import connection
from django.db.models import Model, QuerySet

from games.ledger.writes import locked
from games.models import Club, Manche, Match, Revision, Seat


def erase_club(club: Club) -> None:
    with locked(club):
        # Django's own delete would load every row of a long history first. Foreign keys are
        # checked on commit, so the order matters only to the query that finds the manches.
        _delete(Manche.objects.filter(match__club=club))
        _delete(Revision.objects.filter(club=club))
        _delete(Seat.objects.filter(club=club))
        club.links.all().delete()
        _delete(Match.objects.filter(club=club))
        Club.objects.filter(pk=club.pk).delete()


def _delete(rows: QuerySet[Model]) -> None:
    select, parameters = rows.values("pk").query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {rows.model._meta.db_table} WHERE id IN ({select})", parameters
        )
