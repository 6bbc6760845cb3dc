"""Players' figures over a stretch of days: the career at its end, less that before its start.

That takes two look-ups a player, however many matches lie between.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db import connection

from games.ledger.ratings import Career
from games.ledger.row_fields import order_of
from games.models import Club, Player, Seat

Stretch = tuple[date | None, date | None]

# Undated matches come before the first of these orders, and all others between the two.
EARLIEST, LATEST = "0001".ljust(24, "0"), "9" * 24

CAREERS_BEFORE = f"""
    SELECT edge.column1, player.id, (
        SELECT career FROM {Seat._meta.db_table}
        WHERE player_id = player.id AND counts AND "order" < edge.column1
        ORDER BY "order" DESC LIMIT 1
    )
    FROM {Player._meta.db_table} AS player, (VALUES {{edges}}) AS edge
    WHERE player.club_id = %s
"""


def figures_over(club: Club, stretches: Sequence[Stretch]) -> list[dict[int, Career]]:
    """For each stretch, by player, of those who played in it. Both its days are included."""
    bounds = [
        (
            order_of(first, 0, club.zone) if first else EARLIEST,
            order_of(last + timedelta(days=1), 0, club.zone) if last else LATEST,
        )
        for first, last in stretches
    ]
    careers: dict[str, dict[int, Career]] = {edge: {} for pair in bounds for edge in pair}
    with connection.cursor() as cursor:
        query = CAREERS_BEFORE.format(edges=", ".join(["(%s)"] * len(careers)))
        for edge, player, packed in cursor.execute(query, [*careers, club.pk]).fetchall():
            careers[edge][player] = Career.unpack(packed)
    return [
        {
            player: career.since(careers[start][player])
            for player, career in careers[end].items()
            if career.matches > careers[start][player].matches
        }
        for start, end in bounds
    ]
