"""The evenings that a player came to."""

from datetime import date
from fractions import Fraction
from typing import NamedTuple

from games.models import Attendance


class Attended(NamedTuple):
    """It has a `rank` once it is closed. `result` is its points or its wins, as it is ranked."""

    pk: int
    day: date
    title: str
    by_wins: bool
    rank: int | None
    result: Fraction


def evenings_of(player: int) -> list[Attended]:
    """The latest first."""
    came = Attendance.objects.filter(player=player, evening__hidden=False)
    rows = came.order_by("-evening__day", "-evening").values_list(
        "evening", "evening__day", "evening__title", "evening__by_wins", "rank", "points", "wins"
    )
    return [
        Attended(pk, day, title, by_wins, rank, Fraction((wins if by_wins else points) or 0))
        for pk, day, title, by_wins, rank, points, wins in rows
    ]
