"""What two accounts of one match have in common, wherever they were written: when, who, scores."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

# A match that begins between these hours may be written under either side of midnight.
LATE, EARLY = 22, 6
DAY = timedelta(days=1)

Side = tuple[int, ...]
Row = tuple[int, ...]


class Facts(NamedTuple):
    """`days` has its own day first. A row is a manche's points, or else the totals.

    The sides are sorted, so that the order of columns is nothing. `places` has where each stood.
    """

    days: tuple[date | None, ...]
    time: datetime | None
    sides: tuple[Side, ...]
    rows: tuple[Row, ...]
    places: tuple[int, ...]
    by_totals: bool

    @property
    def day(self) -> date | None:
        return self.days[0]

    @property
    def players(self) -> list[int]:
        return [player for side in self.sides for player in side]

    @property
    def totals(self) -> Row:
        return tuple(map(sum, zip(*self.rows, strict=True)))

    def renamed(self, others: Mapping[int, int]) -> Self:
        if not any(player in others for player in self.players):
            return self
        sides = [tuple(sorted(others.get(p, p) for p in side)) for side in self.sides]
        order = sorted(range(len(sides)), key=sides.__getitem__)
        return self._replace(sides=tuple(sides)).of_sides(order)

    def among(self, players: Collection[int]) -> Self:
        """Without the sides that are strangers to `players`, if that leaves a match."""
        if len(self.sides) == 2:
            return self
        kept = [n for n, side in enumerate(self.sides) if any(p in players for p in side)]
        return self.of_sides(kept) if 2 <= len(kept) < len(self.sides) else self

    def of_sides(self, kept: Sequence[int]) -> Self:
        return self._replace(
            sides=tuple(self.sides[n] for n in kept),
            rows=tuple(tuple(row[n] for n in kept) for row in self.rows),
            places=tuple(self.places[n] for n in kept),
        )


def facts_of(
    played: datetime | date | None,
    zone: ZoneInfo,
    sides: Iterable[Iterable[int]],
    points: Sequence[Sequence[int]],
    totals: Sequence[int] | None,
) -> Facts:
    ids = tuple(tuple(sorted(side)) for side in sides)
    order = sorted(range(len(ids)), key=ids.__getitem__)
    rows = tuple(map(tuple, [totals] if totals else points))
    time = played if isinstance(played, datetime) else None
    facts = Facts(days_of(played, zone), time, ids, rows, tuple(range(len(ids))), bool(totals))
    return facts if order == sorted(order) else facts.of_sides(order)


def days_of(played: datetime | date | None, zone: ZoneInfo) -> tuple[date | None, ...]:
    if not isinstance(played, datetime):
        return (played,)
    local = played.astimezone(zone)
    day = local.date()
    if EARLY <= local.hour < LATE:
        return (day,)
    return day, day - DAY if local.hour < EARLY else day + DAY


def turned_round(day: date | None) -> date | None:
    """The day that it is with its month read for its day, if there is one."""
    return date(day.year, day.day, day.month) if day and day.day <= 12 else None
