"""The matches or seats of a stretch of days."""

from datetime import date, timedelta

from django.db.models import Q

# `order` is in UTC and a day is the club's, and no zone lies this far from UTC.
MARGIN = timedelta(days=2)


def between(first: date | None, last: date | None) -> Q:
    """Both days are included, and an undated match is in no period.

    The days decide. The bounds on `order` only let the database use its index.
    """
    period = Q()
    if first:
        period &= Q(day__gte=first, order__gte=f"{first - MARGIN:%Y%m%d}".ljust(24, "0"))
    if last:
        period &= Q(day__lte=last, order__lt=f"{last + MARGIN:%Y%m%d}".ljust(24, "0"))
    return period
