"""Naming a stretch of days as a season. No figure depends on one, so nothing is replayed."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.ledger.refusals import OutOfDate, Refused
from games.ledger.writes import Write, once, revise
from games.models import Club, Revision, Season
from scoring.names import fold, tidy

MOST_SEASONS = 200


@once
def add_season(club: Club, write: Write, *, name: str, first: date, last: date) -> Revision:
    if club.seasons.count() >= MOST_SEASONS:
        raise Refused(_("A club has at most %(most)d seasons.") % {"most": MOST_SEASONS})
    season = _save(Season(club=club), name, first, last)
    return revise(club, write, "season-add", subject=_facts(season))


@once
def change_season(
    club: Club, write: Write, *, pk: int, version: str, name: str, first: date, last: date
) -> Revision:
    season = _season(club, pk)
    was = _facts(season)
    if version != version_of(season):
        raise OutOfDate(
            _(
                "Someone has just changed this season to “%(name)s”, from %(first)s to %(last)s. "
                "Save again to replace that with yours."
            )
            % {
                "name": season.name,
                "first": date_format(season.first_day),
                "last": date_format(season.last_day),
            }
        )
    _save(season, name, first, last)
    return revise(club, write, "season-change", subject=_facts(season) | {"was": was})


@once
def remove_season(club: Club, write: Write, *, pk: int) -> Revision:
    season = _season(club, pk)
    season.delete()
    return revise(club, write, "season-remove", subject=_facts(season))


def version_of(season: Season) -> str:
    return f"{season.first_day} {season.last_day} {season.name}"


def _season(club: Club, pk: int) -> Season:
    if season := club.seasons.filter(pk=pk).first():
        return season
    raise Refused(_("This club has no such season."))


def _save(season: Season, name: str, first: date, last: date) -> Season:
    name = tidy(name)
    if not fold(name):
        raise Refused(_("A season needs a name."))
    if last < first:
        raise Refused(_("The last day comes before the first."))
    for other in season.club.seasons.all():
        if other != season and fold(other.name) == fold(name):
            raise Refused(_("There is already a season called “%(name)s”.") % {"name": other.name})
    season.name, season.first_day, season.last_day = name, first, last
    season.save()
    return season


def _facts(season: Season) -> dict[str, object]:
    return {"name": season.name, "first": str(season.first_day), "last": str(season.last_day)}
