"""A club's seasons, each with the top of its table."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Count, Sum, Value

from games.models import Club, Season, Seat
from games.ratings import Career
from games.selectors.leaderboard import Line, by_share, lines_of, today_in
from games.selectors.periods import between


class Title(NamedTuple):
    """Those ranked first in a season: its champions once it is over, its leaders until then."""

    season: Season
    over: bool
    holders: list[Line]

    @property
    def names(self) -> str:
        return ", ".join(line.name for line in self.holders)


def seasons_of(club: Club) -> list[Season]:
    return list(Season.objects.filter(club=club).order_by("-last_day", "-first_day", "name"))


def title_of(club: Club, season: Season, table: list[Line]) -> Title:
    holders = [line for line in table if line.rank == 1]
    return Title(season, season.last_day < today_in(club), holders)


def titles_of(club: Club) -> list[Title]:
    seasons = seasons_of(club)
    if not seasons:
        return []
    sums = (
        Seat.objects.filter(club=club, counts=True)
        .values("player_id")
        .annotate(played=Count("pk"), met=Sum("opponents"), halves=Sum("beaten_halves"))
    )
    # Seasons may overlap, so each has a query of its own, and they are sent as one.
    first, *others = (
        sums.filter(between(season.first_day, season.last_day))
        .annotate(season=Value(season.pk))
        .values_list("season", "player_id", "played", "met", "halves")
        for season in seasons
    )
    rows = list(first.union(*others, all=True) if others else first)
    lines = {line.pk: line for line in lines_of(club)}
    tables = defaultdict(list)
    for season, player, matches, opponents, halves in rows:
        if line := lines.get(player):
            figures = Career(matches=matches, opponents=opponents, beaten_halves=halves)
            tables[season].append(line._replace(figures=figures))
    return [title_of(club, season, by_share(tables[season.pk])) for season in seasons]
