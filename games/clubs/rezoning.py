"""A new time zone moves some matches to another day or place in the order, and nothing else."""

from games.ledger.bulk import update_rows
from games.ledger.rating_replay import rate_from
from games.ledger.row_fields import order_of
from games.models import Club, Match, Seat


def follow_time_zone(club: Club) -> None:
    """The club must be locked, and have its new zone."""
    zone, days, orders, touched = club.zone, [], [], []
    dated = Match.objects.filter(club=club, day__isnull=False)
    for pk, sequence, time, day, order in dated.values_list(
        "pk", "sequence", "time", "day", "order"
    ):
        if time and (new_day := time.astimezone(zone).date()) != day:
            days.append((new_day.isoformat(), pk))
            touched.append(order)
        elif not time and (new_order := order_of(day, sequence, zone)) != order:
            orders.append((new_order, pk))
            touched.append(min(order, new_order))
    for column, rows in (("day", days), ("order", orders)):
        update_rows(Match, (column,), rows)
        update_rows(Seat, (column,), rows, key="match_id")
    if touched:
        # Even in the same order, a career holds the day of its last match.
        rate_from(club, min(touched), ())
