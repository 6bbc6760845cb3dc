"""A new time zone moves some matches to another day or place in the order, and nothing else."""

from collections import defaultdict
from datetime import UTC

from django.db.models import F, Func, OuterRef, Subquery, Value
from django.db.models.functions import Concat, Right, TruncDate

from games.ledger.rating_replay import rate_from
from games.ledger.row_fields import SEQUENCE_DIGITS, order_of
from games.models import Club, Match, Seat

CHUNK = 5000


def follow_time_zone(club: Club) -> None:
    """The club must be locked, and have its new zone."""
    zone, by_offset, by_start, touched = club.zone, defaultdict(list), defaultdict(list), []
    dated = club.matches.filter(day__isnull=False)
    for pk, sequence, time, day, order in dated.values_list(
        "pk", "sequence", "time", "day", "order"
    ):
        if time and (local := time.astimezone(zone)).date() != day:
            # By offset, since the database may not know the zone, or know it otherwise.
            by_offset[local.utcoffset()].append(pk)
            touched.append(order)
        elif not time and (new_order := order_of(day, sequence, zone)) != order:
            by_start[new_order[:-SEQUENCE_DIGITS]].append(pk)
            touched.append(min(order, new_order))
    for offset, ids in by_offset.items():
        _move(ids, "day", TruncDate(F("time") + Value(offset), tzinfo=UTC))
    for start, ids in by_start.items():
        _move(ids, "order", Concat(Value(start), Right("order", SEQUENCE_DIGITS)))
    if touched:
        # Even in the same order, a career holds the day of its last match.
        rate_from(club, min(touched), ())


def _move(ids: list[int], field: str, value: Func) -> None:
    """Sets a field of those matches, and of their seats, which repeat it."""
    of_the_match = Subquery(Match.objects.filter(pk=OuterRef("match")).values(field))
    for start in range(0, len(ids), CHUNK):
        chunk = ids[start : start + CHUNK]
        Match.objects.filter(pk__in=chunk).update(**{field: value})
        Seat.objects.filter(match__in=chunk).update(**{field: of_the_match})
