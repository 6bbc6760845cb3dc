"""Ratings and totals, replayed from the earliest changed match. Saving and rebuilding share it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from django.db import connection
from django.db.models import Model, OuterRef, Subquery

from games.models import Club, Player, Seat
from games.ratings import Career, Result, rate


def replay(club: Club, *, since: str = "", players: Iterable[int] = ()) -> None:
    """Rates every match that counts, from the order `since` on. The club must be locked.

    `players` are those who may have left that stretch, and whose figures must follow all the same.
    """
    counted = Seat.objects.filter(counts=True)
    seats = list(
        counted.filter(club=club, order__gte=since)
        .order_by("order", "position")
        .values_list("order", "id", "player_id", *Result._fields)
    )
    earlier = counted.filter(player=OuterRef("pk"), order__lt=since).order_by("-order")
    involved = Player.objects.filter(club=club)
    if since:
        involved = involved.filter(pk__in={*players, *(seat[2] for seat in seats)})
    careers = {
        player: Career.unpack(packed)
        for player, packed in involved.values_list("pk", Subquery(earlier.values("career")[:1]))
    }
    rated = []
    for _order, group in groupby(seats, itemgetter(0)):
        match = list(group)
        after = rate([careers[s[2]] for s in match], [Result._make(s[3:]) for s in match])
        for seat, career in zip(match, after, strict=True):
            careers[seat[2]] = career
            rated.append((career.rating, career.change, career.pack(), seat[1]))
    _update(Seat, ("rating", "change", "career"), rated)
    _update(Player, ("career",), [(career.pack(), player) for player, career in careers.items()])


def _update(model: type[Model], columns: Sequence[str], rows: Sequence[Sequence[int | str]]) -> None:
    """Each row is the columns' values, then an id. `bulk_update` takes 200 times as long."""
    if not rows:
        return
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # There every statement is a round trip, so the rows go as one array a column.
            names = (*columns, "id")
            arrays = ", ".join("%s::text[]" if n == "career" else "%s::bigint[]" for n in names)
            sets = ", ".join(f"{name} = given.{name}" for name in columns)
            cursor.execute(
                f"UPDATE {table} SET {sets} FROM unnest({arrays}) AS given({', '.join(names)})"
                f" WHERE {table}.id = given.id",
                [list(column) for column in zip(*rows, strict=True)],
            )
        else:
            sets = ", ".join(f"{name} = %s" for name in columns)
            cursor.executemany(f"UPDATE {table} SET {sets} WHERE id = %s", rows)
