"""Whom to offer for a new match."""

from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from games.models import Club, Seat
from games.players.listing import listed_players


class Names(NamedTuple):
    """`offered` are the active players, the most recent first and those who never played last.

    `known` is every spelling.
    """

    offered: list[str]
    known: list[str]


def names_in(club: Club) -> Names:
    latest = (
        Seat.objects.filter(player=OuterRef("pk"), match__hidden=False)
        .order_by("-order")
        .values("order")[:1]
    )
    players = sorted(
        listed_players(club).values_list(
            "folded", "name", "retired", "merged_into", Subquery(latest)
        )
    )
    players.sort(key=lambda player: player[4] or "", reverse=True)
    offered = [name for _, name, retired, merged, _ in players if not (retired or merged)]
    return Names(offered, [player[1] for player in players])
