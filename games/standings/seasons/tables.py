"""One season's whole table, in the shape that its page, its files and the command share."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Count, Q

from games.models import Club, Season
from games.standings.leaderboard import Line, by_share, least_for_a_rank, lines_of, showing
from games.standings.period_figures import figures_over
from games.standings.seasons.contenders import Entrant, closed_evenings, entrants_of
from scoring.championship import Award, Gives


class SeasonEvening(NamedTuple):
    pk: int
    day: date
    title: str
    table_size: int
    rounds: int
    counts: bool


class Row(NamedTuple):
    """`awards` and `dropped` go by the evening's id, and are empty in a season of matches."""

    rank: int | None
    pk: int
    name: str
    figures: Mapping[str, Fraction]
    awards: Mapping[int, Award]
    dropped: frozenset[int]


class SeasonTable(NamedTuple):
    """`keys` names the figures that are its columns, the deciding one first."""

    season: Season
    least: int
    keys: tuple[str, ...]
    rows: list[Row]
    evenings: list[SeasonEvening]

    @property
    def is_uneven(self) -> bool:
        """Whether it sums the points of evenings that differ in rounds or table size."""
        kinds = {(one.rounds, one.table_size) for one in self.evenings if one.counts}
        return self.season.gives == Gives.POINTS and len(kinds) > 1


def table_of(club: Club, season: Season) -> SeasonTable:
    if season.by_evenings:
        keys = ("total", "evenings", "won", *(["for_coming"] if season.for_coming else []))
        rows = [_entrants_row(season, one) for one in entrants_of(club, [season])[season.pk]]
        return SeasonTable(season, season.least_evenings, keys, rows, _evenings(club, season))
    lines = showing(lines_of(club), figures_over(club, season.first_day, season.last_day))
    least = least_for_a_rank(lines, season.least_matches)
    keys = ("beaten", "matches", "wins", "shared", "points")
    return SeasonTable(season, least, keys, list(map(_lines_row, by_share(lines, least))), [])


def _evenings(club: Club, season: Season) -> list[SeasonEvening]:
    drawn = Count("rounds", filter=Q(rounds__replaced=False))
    evenings = closed_evenings(club, [season]).annotate(drawn=drawn)
    rows = evenings.values_list("pk", "day", "title", "table_size", "drawn")
    left_out = set(season.left_out)
    return [SeasonEvening._make((*row, row[0] not in left_out)) for row in rows]


def _entrants_row(season: Season, entrant: Entrant) -> Row:
    name, one = entrant
    figures = {
        "total": one.total,
        "evenings": Fraction(one.came),
        "won": Fraction(one.won),
        "for_coming": Fraction(one.came * season.for_coming),
    }
    return Row(one.rank, one.player, name, figures, one.awards, one.dropped)


def _lines_row(line: Line) -> Row:
    own = line.figures
    whole = ("matches", "wins", "shared", "manches", "points", "opponents")
    figures = {
        "beaten": Fraction(100 * own.beaten_halves, 2 * own.opponents),
        **{name: Fraction(getattr(own, name)) for name in whole},
    }
    return Row(line.rank, line.pk, line.name, figures, {}, frozenset())
