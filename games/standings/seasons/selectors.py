"""A club's seasons, each with the top of its table."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet, Sum, Value

from games.ledger.periods import between
from games.ledger.ratings import Career
from games.models import Club, Season
from games.standings.leaderboard import Line, by_share, least_for_a_rank, lines_of
from games.standings.seasons.contenders import entrants_of
from games.standings.seasons.tables import Row


class Title(NamedTuple):
    """Those ranked first in a season: its champions once it is over, its leaders until then.

    `holders` has their names by their ids.
    """

    season: Season
    over: bool
    holders: dict[int, str]

    @property
    def names(self) -> str:
        return ", ".join(self.holders.values())


def seasons_of(club: Club) -> list[Season]:
    return list(club.seasons.order_by("-last_day", "-first_day", "name"))


def past_seasons(club: Club) -> list[Season]:
    return [season for season in seasons_of(club) if is_over(club, season)]


def is_over(club: Club, season: Season) -> bool:
    return season.last_day < club.today


def title_of(club: Club, season: Season, table: Iterable[Line | Row]) -> Title:
    holders = {line.pk: line.name for line in table if line.rank == 1}
    return Title(season, is_over(club, season), holders)


def titles_of(
    club: Club, seasons: Sequence[Season] | None = None, lines: Sequence[Line] | None = None
) -> list[Title]:
    """Of those seasons, or else of all. The number of queries does not depend on theirs.

    `lines` are the club's, for a caller that has read them already.
    """
    seasons = seasons_of(club) if seasons is None else seasons
    holders = {}
    if of_matches := [season for season in seasons if not season.by_evenings]:
        holders = _best_at_matches(club, of_matches, lines or lines_of(club))
    for pk, table in entrants_of(club, [one for one in seasons if one.by_evenings]).items():
        holders[pk] = {one.player: name for name, one in table if one.rank == 1}
    return [Title(season, is_over(club, season), holders[season.pk]) for season in seasons]


def _best_at_matches(
    club: Club, seasons: Sequence[Season], everyone: Sequence[Line]
) -> dict[int, dict[int, str]]:
    lines = {line.pk: line for line in everyone}
    played: dict[int, list[Line]] = {season.pk: [] for season in seasons}
    first, *others = (_totals(club, season) for season in seasons)
    for pk, player, matches, met, halves in first.union(*others, all=True):
        if player in lines:
            figures = Career(matches=matches, opponents=met, beaten_halves=halves)
            played[pk].append(lines[player]._replace(figures=figures))
    holders = {}
    for season in seasons:
        least = least_for_a_rank(played[season.pk], season.least_matches)
        holders[season.pk] = title_of(club, season, by_share(played[season.pk], least)).holders
    return holders


def _totals(club: Club, season: Season) -> QuerySet[Any, tuple[int, int, int, int, int]]:
    """Its cost follows the season's seats, not the club's players."""
    seats = club.seats.filter(between(season.first_day, season.last_day), counts=True)
    totals = seats.values("player").annotate(
        season=Value(season.pk),
        matches=Count("pk"),
        met=Sum("opponents"),
        halves=Sum("beaten_halves"),
    )
    return totals.values_list("season", "player", "matches", "met", "halves")
