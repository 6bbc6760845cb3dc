"""A club's seasons, each with the top of its table."""

from typing import Any, NamedTuple

from django.db.models import Count, QuerySet, Sum, Value

from games.ledger.periods import between
from games.ledger.ratings import PROVISIONAL_BELOW, Career
from games.models import Club, Season
from games.standings.leaderboard import Line, by_share, lines_of


class Title(NamedTuple):
    """Those ranked first in a season: its champions once it is over, its leaders until then."""

    season: Season
    over: bool
    holders: list[Line]

    @property
    def names(self) -> str:
        return ", ".join(line.name for line in self.holders)


def seasons_of(club: Club) -> list[Season]:
    return list(club.seasons.order_by("-last_day", "-first_day", "name"))


def title_of(club: Club, season: Season, table: list[Line]) -> Title:
    holders = [line for line in table if line.rank == 1]
    return Title(season, season.last_day < club.today, holders)


def titles_of(club: Club) -> list[Title]:
    seasons = seasons_of(club)
    if not seasons:
        return []
    lines = {line.pk: line for line in lines_of(club)}
    tables: dict[int, list[Line]] = {season.pk: [] for season in seasons}
    first, *others = (_contenders(club, season) for season in seasons)
    for season, player, matches, met, halves in first.union(*others, all=True):
        if player in lines:
            figures = Career(matches=matches, opponents=met, beaten_halves=halves)
            tables[season].append(lines[player]._replace(figures=figures))
    return [title_of(club, season, by_share(tables[season.pk])) for season in seasons]


def _contenders(club: Club, season: Season) -> QuerySet[Any, tuple[int, int, int, int, int]]:
    """Those with enough matches. Its cost follows the season's seats, not the club's players."""
    seats = club.seats.filter(between(season.first_day, season.last_day), counts=True)
    totals = seats.values("player").annotate(
        season=Value(season.pk),
        matches=Count("pk"),
        met=Sum("opponents"),
        halves=Sum("beaten_halves"),
    )
    contenders = totals.filter(matches__gte=PROVISIONAL_BELOW)
    return contenders.values_list("season", "player", "matches", "met", "halves")
