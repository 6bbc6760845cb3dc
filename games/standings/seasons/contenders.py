"""Seasons that are ranked by evenings, worked out from the results that the ledger stores."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.models import Attendance, Club, Evening, Season
from games.standings.seasons.ranking import Ranking
from scoring.championship import Contender, Finish, championship


class Entrant(NamedTuple):
    name: str
    contender: Contender


def closed_evenings(club: Club, seasons: Sequence[Season]) -> QuerySet[Evening]:
    """Those within any of the seasons, in the order of play."""
    within = Q(pk=None)
    for season in seasons:
        within |= Q(day__range=(season.first_day, season.last_day))
    return club.evenings.filter(within, closed=True, hidden=False).order_by("day", "pk")


def entrants_of(club: Club, seasons: Sequence[Season]) -> dict[int, list[Entrant]]:
    """Each season's table by its id, with level players by name. It takes three queries."""
    if not seasons:
        return {}
    evenings = closed_evenings(club, seasons)
    days: dict[int, date] = dict(evenings.values_list("pk", "day"))
    finishes = _finishes(evenings)
    # Read last, so that they include everyone in the results.
    players = sorted(club.players.values_list("folded", "pk", "name", "guest"))
    named = {pk: (order, name) for order, (_folded, pk, name, _guest) in enumerate(players)}
    guests = {pk for _folded, pk, _name, guest in players if guest}
    tables = {}
    for season in seasons:
        own = {pk: finishes[pk] for pk in days if season.first_day <= days[pk] <= season.last_day}
        table = championship(own, guests, Ranking.of(season).scheme)
        table.sort(key=lambda one: (not one.rank, -one.total, -one.won, named[one.player]))
        tables[season.pk] = [Entrant(named[one.player][1], one) for one in table]
    return tables


def _finishes(evenings: QuerySet[Evening]) -> dict[int, list[Finish]]:
    results = Attendance.objects.filter(evening__in=evenings.values("pk"))
    # The same few figures come up again and again, and reading one is slow.
    fraction = cache(Fraction)
    finishes = defaultdict(list)
    for evening, player, line, rank, points, wins in results.values_list(
        "evening", "player", "line", "rank", "points", "wins"
    ):
        if rank is not None and line is not None:
            finishes[evening].append(Finish(player, line, rank, fraction(points), fraction(wins)))
    return finishes
