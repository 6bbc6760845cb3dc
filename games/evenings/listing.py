"""A club's evenings, the latest first."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count

from games.evenings.wording import name_of
from games.models import Attendance, Club, Evening

MOST_OPEN_SHOWN = 3


class Listed(NamedTuple):
    evening: Evening
    name: str
    players: int
    winners: list[str]


def described(evenings: Iterable[Evening]) -> list[Listed]:
    evenings = list(evenings)
    came = Attendance.objects.filter(evening__in=evenings)
    counts = dict(
        came.values("evening").annotate(count=Count("pk")).values_list("evening", "count")
    )
    winners = defaultdict(list)
    for evening, name in (
        came.filter(rank=1).order_by("line", "pk").values_list("evening", "player__name")
    ):
        winners[evening].append(name)
    return [Listed(one, name_of(one), counts.get(one.pk, 0), winners[one.pk]) for one in evenings]


def open_evenings(club: Club) -> list[Listed]:
    running = club.evenings.filter(closed=False, hidden=False).order_by("-day", "-pk")
    return described(running[:MOST_OPEN_SHOWN])
