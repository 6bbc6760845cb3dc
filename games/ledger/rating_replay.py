"""Ratings and totals, replayed from the earliest changed match. Saving and rebuilding share it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db.models import QuerySet

from games.ledger import partner_totals
from games.ledger.bulk import update_rows
from games.ledger.ratings import Career, Result, rate
from games.ledger.rows import compiled
from games.models import Club, Player, Seat

SEATS_AT_A_TIME = 3000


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
            after = rate([careers[s[2]] for s in match], [Result._make(s[3:]) for s in match])
            for seat, career in zip(match, after, strict=True):
                careers[seat[2]] = career
                rated.append((career.rating, career.change, career.pack(), seat[1]))
        update_rows(Seat, ("rating", "change", "career"), rated)
    touched = {*careers, *(players if since else club.players.values_list("pk", flat=True))}
    update_rows(Player, ("career",), [(careers[player].pack(), player) for player in touched])


class _Careers(dict[int, Career]):
    """By player. Each begins as it stood before the order `since`."""

    def __init__(self, since: str) -> None:
        self.since = since

    def __missing__(self, player: int) -> Career:
        earlier = _career_before(player, self.since) if self.since else []
        return Career.unpack(earlier[0][0] if earlier else None)


def _matches_from(club: Club, since: str) -> Iterator[list[list[Any]]]:
    """Each match as its seats, in batches that keep a long history out of memory."""
    while True:
        seats = _seats_from(club.pk, since)
        matches = [list(match) for _order, match in groupby(seats, itemgetter(0))]
        if len(seats) < SEATS_AT_A_TIME:
            yield matches
            return
        # The last match may have been cut short.
        since = matches.pop()[0][0]
        yield matches


@compiled
def _seats_from(club: int, order: str) -> QuerySet[Seat, Any]:
    seats = Seat.objects.filter(club=club, counts=True, order__gte=order)
    columns = ("order", "id", "player_id", *Result._fields)
    return seats.order_by("order", "position").values_list(*columns)[:SEATS_AT_A_TIME]


@compiled
def _career_before(player: int, order: str) -> QuerySet[Seat, Any]:
    seats = Seat.objects.filter(player=player, counts=True, order__lt=order)
    return seats.order_by("-order").values_list("career")[:1]
