"""Ratings and totals, replayed from the earliest changed match. Saving and rebuilding share it.

Every table of the club waits while years of matches are rated again. So this file alone takes
short cuts: it reuses openskill's ratings, and writes its own JSON and SQL.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Self

from django.db import connection
from django.db.models import Model
from openskill.models import BradleyTerryFullRating

from games.ledger import partner_totals
from games.ledger.ratings import MODEL, Career, Result
from games.models import Club, Player, Seat
from scoring.seating import MAX_PLAYERS

SEATS_AT_A_TIME = 3000
_AS_JSON = "[" + ", ".join('"%s"' if name == "form" else "%r" for name in Career._fields) + "]"


class _Played(NamedTuple):
    order: str
    seat: int
    player: int
    result: Result


class _RatedSeat(NamedTuple):
    rating: int
    change: int
    career: str
    id: int


class _RatedPlayer(NamedTuple):
    career: str
    id: int


def replay(club: Club, *, since: str = "", players: Iterable[int] = ()) -> None:
    """For a change to many matches. A change to one adjusts its own partners' totals."""
    rate_from(club, since, players)
    partner_totals.recount(club)


def rate_from(club: Club, since: str, players: Iterable[int]) -> None:
    """Rates every match that counts, from the order `since` on. The club must be locked.

    `players` are those who may have left that stretch, and whose figures must follow all the same.
    """
    careers = _Careers(since)
    for matches in _matches_from(club, since):
        rated = []
        for match in matches:
            before = [careers[played.player] for played in match]
            after = rate(before, [played.result for played in match])
            for played, career in zip(match, after, strict=True):
                careers[played.player] = career
                rated.append(_RatedSeat(career.rating, career.change, packed(career), played.seat))
        _update(Seat, rated)
    touched = {*careers, *(players if since else club.players.values_list("pk", flat=True))}
    _update(Player, [_RatedPlayer(packed(careers[player]), player) for player in touched])


def packed(career: Career) -> str:
    """What `Career.unpack` reads: the text of `json.dumps`, in a third of its time."""
    return _AS_JSON % career if career.matches else ""


class _Teams(list[list[BradleyTerryFullRating]]):
    """openskill copies its teams to protect them, and each copy of a rating draws a UUID."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Scratch(threading.local):
    """A rating for each seat, used over and over. Making them took half of a replay's time."""

    def __init__(self) -> None:
        self.ratings = [MODEL.rating() for _ in range(MAX_PLAYERS)]


_scratch = _Scratch()


def rate(careers: Sequence[Career], results: Sequence[Result]) -> list[Career]:
    """The careers of a match's players after it, with sides as teams and level sides as ties."""
    sides: dict[int, list[int]] = {}
    for seat, result in enumerate(results):
        sides.setdefault(result.side, []).append(seat)
    teams = [sides[side] for side in sorted(sides)]
    before = _scratch.ratings
    for rating, career in zip(before, careers, strict=False):
        rating.mu, rating.sigma = career.mu, career.sigma
    rated = MODEL.rate(
        _Teams([[before[seat] for seat in team] for team in teams]),
        ranks=[results[team[0]].rank for team in teams],
    )
    after = list(careers)
    for team, ratings in zip(teams, rated, strict=True):
        for seat, rating in zip(team, ratings, strict=True):
            after[seat] = careers[seat].after(results[seat], rating.mu, rating.sigma)
    return after


class _Careers(dict[int, Career]):
    """By player. Each begins as it stood before the order `since`."""

    def __init__(self, since: str) -> None:
        self.since = since

    def __missing__(self, player: int) -> Career:
        earlier = Seat.objects.filter(player=player, counts=True, order__lt=self.since)
        return Career.unpack(earlier.order_by("order").values_list("career", flat=True).last())


def _matches_from(club: Club, since: str) -> Iterator[list[list[_Played]]]:
    """Each match as its seats, in batches that keep a long history out of memory."""
    counted = Seat.objects.filter(club=club, counts=True).order_by("order", "position")
    rows = counted.values_list("order", "id", "player_id", *Result._fields)
    while True:
        seats = [
            _Played(order, seat, player, Result._make(result))
            for order, seat, player, *result in rows.filter(order__gte=since)[:SEATS_AT_A_TIME]
        ]
        matches = [list(match) for _order, match in groupby(seats, attrgetter("order"))]
        if len(seats) < SEATS_AT_A_TIME:
            yield matches
            return
        # The last match may have been cut short.
        since = matches.pop()[0].order
        yield matches


def _update(model: type[Model], rows: Sequence[_RatedSeat] | Sequence[_RatedPlayer]) -> None:
    """A row's fields are columns, with `id` last. `bulk_update` takes 200 times as long."""
    if not rows:
        return
    table, columns = model._meta.db_table, rows[0]._fields
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # There every statement is a round trip, so the rows go as one array a column.
            types = {field.column: field.db_type(connection) for field in model._meta.fields}
            arrays = ", ".join(f"%s::{types[name]}[]" for name in columns)
            sets = ", ".join(f"{name} = given.{name}" for name in columns[:-1])
            cursor.execute(
                f"UPDATE {table} SET {sets} FROM unnest({arrays}) AS given({', '.join(columns)})"
                f" WHERE {table}.id = given.id",
                [list(column) for column in zip(*rows, strict=True)],
            )
        else:
            sets = ", ".join(f"{name} = %s" for name in columns[:-1])
            cursor.executemany(f"UPDATE {table} SET {sets} WHERE id = %s", rows)
