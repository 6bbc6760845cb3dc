"""A club's seasons, each with the top of its table."""

from typing import NamedTuple

from games.models import Club, Season
from games.standings.leaderboard import Line, by_share, lines_of, showing
from games.standings.period_figures import figures_over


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
    lines, tables = lines_of(club), figures_over(club, [(s.first_day, s.last_day) for s in seasons])
    return [
        title_of(club, season, by_share(showing(lines, figures)))
        for season, figures in zip(seasons, tables, strict=True)
    ]
