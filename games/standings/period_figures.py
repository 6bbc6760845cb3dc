"""Players' figures over a period: the career at its end, less that before its start.

That takes two look-ups a player, however many matches lie between.
"""

from datetime import date, timedelta

from django.db.models import OuterRef, Subquery

from games.ledger.ratings import Career
from games.ledger.row_fields import order_of
from games.models import Club, Seat

# Undated matches come before the first of these orders, and all others between the two.
EARLIEST, LATEST = "0001".ljust(24, "0"), "9" * 24


def figures_over(club: Club, first: date | None, last: date | None) -> dict[int, Career]:
    """By player, of those who played in the period. Both its days are included."""
    start = order_of(first, 0, club.zone) if first else EARLIEST
    stop = order_of(last + timedelta(days=1), 0, club.zone) if last else LATEST
    figures = {}
    for player, *packed in club.players.values_list(
        "pk", _career_before(start), _career_before(stop)
    ):
        before, after = map(Career.unpack, packed)
        if after.matches > before.matches:
            figures[player] = after.since(before)
    return figures


def _career_before(order: str) -> Subquery:
    earlier = Seat.objects.filter(player=OuterRef("pk"), counts=True, order__lt=order)
    return Subquery(earlier.order_by("-order").values("career")[:1])
