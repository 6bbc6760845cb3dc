"""A new time zone moves some matches to another day or place in the order, and nothing else."""

from collections import defaultdict
from datetime import UTC

from django.db.models import F, Min, OuterRef, Subquery, Value
from django.db.models.functions import Concat, Right, TruncDate

from games.ledger.periods import between
from games.ledger.rating_replay import rate_from
from games.ledger.row_fields import SEQUENCE_DIGITS, order_of
from games.models import Club, Match

CHUNK = 5000


def follow_time_zone(club: Club) -> None:
    """The club must be locked, and have its new zone."""
    _date_the_timed(club)
    _order_the_untimed(club)
    match = Match.objects.filter(pk=OuterRef("match"))
    day, order = Subquery(match.values("day")), Subquery(match.values("order"))
    moved = club.seats.filter(day__isnull=False).exclude(day=day, order=order)
    earliest = moved.aggregate(was=Min("order"), now=Min(order))
    if moved.update(day=day, order=order):
        # Even in the same order, a career holds the day of its last match.
        rate_from(club, min(earliest.values()), ())


def _date_the_timed(club: Club) -> None:
    """By their offsets, since the database may not know the zone, or know it otherwise."""
    by_offset = defaultdict(list)
    for pk, time in club.matches.values_list("pk", "time"):
        if time:
            by_offset[time.astimezone(club.zone).utcoffset()].append(pk)
    for offset, ids in by_offset.items():
        day = TruncDate(F("time") + Value(offset), tzinfo=UTC)
        for start in range(0, len(ids), CHUNK):
            Match.objects.filter(pk__in=ids[start : start + CHUNK]).update(day=day)


def _order_the_untimed(club: Club) -> None:
    untimed = club.matches.filter(time=None, day__isnull=False)
    for day in set(untimed.values_list("day", flat=True)):
        start = order_of(day, 0, club.zone)[:-SEQUENCE_DIGITS]
        order = Concat(Value(start), Right("order", SEQUENCE_DIGITS))
        untimed.filter(between(day, day)).update(order=order)
