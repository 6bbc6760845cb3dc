"""A season's table on the screen and on paper, and how one player's figures came about."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.display.cached_pages import PagedReading
from games.display.figures import figure
from games.models import Player
from games.standings.seasons.selectors import Title, title_of
from games.standings.seasons.table_cells import TableCells, shown
from games.standings.seasons.tables import Row, SeasonEvening, SeasonTable, table_of
from games.standings.seasons.wording import (
    FIGURES,
    below_the_minimum,
    places_in_words,
    uneven_warning,
)
from scoring.championship import Award, Gives

# A year of weekly evenings.
EVENINGS_A_PAGE = 53


class Worked(NamedTuple):
    """One evening of one player."""

    evening: SeasonEvening
    rank: int
    points: str
    wins: str
    places: str
    value: str
    dropped: bool


class SeasonPage(PagedReading[Row]):
    template = "standings/seasons/table.html"
    parameters: Sequence[str] = ("page", "evenings")

    def __init__(self, request: HttpRequest, visit: Visit, pk: int) -> None:
        super().__init__(request, visit)
        self.season = get_object_or_404(visit.club.seasons, pk=pk)

    @cached_property
    def table(self) -> SeasonTable:
        return table_of(self.club, self.season)

    @property
    def title(self) -> Title:
        return title_of(self.club, self.season, self.table.rows)

    def listed(self) -> list[Row]:
        return self.table.rows

    @cached_property
    def columns(self) -> "Page[SeasonEvening]":
        evenings = Paginator(self.table.evenings, EVENINGS_A_PAGE)
        return evenings.get_page(self.asked.get("evenings"))

    def earlier_evenings(self) -> str:
        return self.query(evenings=self.columns.number - 1)

    def later_evenings(self) -> str:
        return self.query(evenings=self.columns.number + 1)

    @property
    def headings(self) -> list[str]:
        return [str(FIGURES[key]) for key in self.table.keys]

    @property
    def warning(self) -> str:
        return uneven_warning() if self.table.is_uneven else ""

    @property
    def below(self) -> str:
        return below_the_minimum(self.season, self.table.least)

    @property
    def width(self) -> int:
        return 2 + len(self.table.keys) + len(self.columns)

    @property
    def groups(self) -> list[tuple[bool, list[tuple[Row, str, SafeString]]]]:
        """The ranked players and the others, each with its id and its cells."""
        cells = TableCells(self.table.keys, list(self.columns))
        return [
            (ranked, [(row, str(row.pk), cells.of(row)) for row in rows])
            for ranked, rows in groupby(self.paged, lambda row: bool(row.rank))
        ]


class SeasonOnPaper(SeasonPage):
    """Every player, and no evening."""

    template = "standings/seasons/print.html"
    parameters = ()

    @cached_property
    def paged(self) -> "Page[Row]":
        return Paginator(self.table.rows, len(self.table.rows) or 1).page(1)

    @cached_property
    def columns(self) -> "Page[SeasonEvening]":
        return Paginator(self.table.evenings[:0], 1).page(1)


class Working(SeasonPage):
    template = "standings/seasons/working.html"
    parameters = ()

    def __init__(self, request: HttpRequest, visit: Visit, pk: int, player: Player) -> None:
        super().__init__(request, visit, pk)
        self.player = player

    @cached_property
    def row(self) -> Row | None:
        return next((row for row in self.table.rows if row.pk == self.player.pk), None)

    @cached_property
    def figures(self) -> dict[str, str]:
        assert self.row
        own = dict(self.row.figures)
        if self.season.by_evenings:
            own["counted"] = own["total"] - own["for_coming"]
        else:
            own["behind"] = own["beaten"] * own["opponents"] * Fraction(1, 100)
        return {key: shown(key, value) for key, value in own.items()}

    @property
    def evenings(self) -> list[Worked]:
        assert self.row
        return [
            Worked(
                evening,
                award.finish.rank,
                figure(award.finish.points),
                figure(award.finish.wins),
                self._places_paid(award),
                figure(award.value),
                evening.pk in self.row.dropped,
            )
            for evening in self.table.evenings
            if (award := self.row.awards.get(evening.pk))
        ]

    def _places_paid(self, award: Award) -> str:
        """Nothing where the rank tells it all."""
        if self.season.gives != Gives.PLACES or list(award.places) == [award.finish.rank]:
            return ""
        return places_in_words(award.places)


@access.club(Need.READ)
@require_safe
def table(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    return SeasonPage(request, visit, pk).response()


@access.club(Need.READ)
@require_safe
def on_paper(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    return SeasonOnPaper(request, visit, pk).response()


@access.club(Need.READ)
@require_safe
def working(request: HttpRequest, visit: Visit, pk: int, player: int) -> HttpResponse:
    found = get_object_or_404(visit.club.players, pk=player)
    if found.merged_into_id:
        return redirect("season-player", visit.club.slug, pk, found.merged_into_id)
    return Working(request, visit, pk, found).response()
