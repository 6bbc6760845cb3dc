"""A season's table as rows."""

from fractions import Fraction

from django.utils.translation import gettext as _

from games.downloads.sheet_files import Cell, Dropped, Sheet
from games.models import Club, Season
from games.standings.seasons.tables import Row, SeasonEvening, table_of
from games.standings.seasons.wording import FIGURES


def season_sheet(club: Club, season: Season) -> Sheet:
    """CSV cannot strike a figure out, so a column says how much was dropped."""
    table = table_of(club, season)
    keys = [*table.keys, *(["dropped"] if season.by_evenings and season.best else [])]
    headings = [f"{FIGURES[key]} (%)" if key == "beaten" else str(FIGURES[key]) for key in keys]
    rows: list[list[Cell]] = [[_("Rank"), _("Player"), *headings, *map(_heading, table.evenings)]]
    for row in table.rows:
        dropped = sum((row.awards[pk].value for pk in row.dropped), Fraction())
        figures = {**row.figures, "dropped": dropped}
        awards = (_award(row, evening) for evening in table.evenings)
        rows.append([row.rank, row.name, *(figures[key] for key in keys), *awards])
    return Sheet(f"{club.slug} {season.name}", rows)


def _heading(evening: SeasonEvening) -> str:
    """It starts with a word, since a spreadsheet would turn a bare date into a number."""
    heading = f"{_('Evening')} {evening.day} {evening.title}".strip()
    return heading if evening.counts else f"{heading} ({_('does not count')})"


def _award(row: Row, evening: SeasonEvening) -> Cell:
    if (award := row.awards.get(evening.pk)) is None:
        return None
    return Dropped(award.value) if evening.pk in row.dropped else award.value
