"""Naming a season and its ranking. No stored figure depends on one, so nothing is replayed."""

import json
from collections.abc import Collection
from contextlib import nullcontext
from datetime import date
from hashlib import blake2b

from games.ledger.bounds import check_year
from games.ledger.naming import checked_name
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.writes import Write, once, revise
from games.models import Club, Revision, Season
from games.standings.seasons.ranking import Ranking, check_ranking
from games.standings.seasons.title_changes import titles_kept
from games.standings.seasons.wording import how_ranked
from scoring.names import fold, tidy
from scoring.phrases import Sentences, phrase

MOST_SEASONS = 200


@once
def add_season(
    club: Club, write: Write, *, name: str, first: date, last: date, ranking: Ranking | None = None
) -> Revision:
    if club.seasons.count() >= MOST_SEASONS:
        raise Refused(
            "too_many_seasons", phrase("A club has at most {most} seasons.", most=MOST_SEASONS)
        )
    season = _save(Season(club=club), name, first, last, ranking or Ranking())
    return revise(club, write, Revision.Action.SEASON_ADD, subject=_facts(season))


@once
def change_season(
    club: Club,
    write: Write,
    *,
    pk: int,
    version: str,
    name: str,
    first: date,
    last: date,
    ranking: Ranking | None = None,
    seen: Collection[str] = (),
) -> Revision:
    """Without a `ranking` it keeps the season's. `seen` is as for `titles_kept`."""
    season = _season(club, pk)
    was = _facts(season)
    # Whoever leaves the ranking alone need not have seen it.
    if version != version_of(season) and (ranking or version != _days_and_name(season)):
        changed = phrase(
            "Someone has just changed this season to “{name}”, from {first} to {last}. "
            "Save again to replace that with yours.",
            name=season.name,
            first=season.first_day,
            last=season.last_day,
        )
        theirs = phrase("It now reads: “{ranking}”", ranking=how_ranked(season))
        raise OutOfDate("season_changed", Sentences((changed, theirs)))
    ranking = ranking or Ranking.of(season)
    moves = (first, last, ranking) != (season.first_day, season.last_day, Ranking.of(season))
    with titles_kept(club, seen, only=pk) if moves else nullcontext():
        _save(season, name, first, last, ranking)
    return revise(club, write, Revision.Action.SEASON_CHANGE, subject=_facts(season) | {"was": was})


@once
def remove_season(club: Club, write: Write, *, pk: int) -> Revision:
    season = _season(club, pk)
    season.delete()
    return revise(club, write, Revision.Action.SEASON_REMOVE, subject=_facts(season))


def version_of(season: Season) -> str:
    ranking = json.dumps(Ranking.of(season)).encode()
    return f"{blake2b(ranking, digest_size=8).hexdigest()} {_days_and_name(season)}"


def _days_and_name(season: Season) -> str:
    return f"{season.first_day} {season.last_day} {season.name}"


def _season(club: Club, pk: int) -> Season:
    if season := club.seasons.filter(pk=pk).first():
        return season
    raise Refused("unknown_season", phrase("This club has no such season."))


def _save(season: Season, name: str, first: date, last: date, ranking: Ranking) -> Season:
    if not fold(tidy(name)):
        raise Refused("empty_name", phrase("A season needs a name."))
    name = checked_name(name)
    for day in (first, last):
        check_year(season.club, day)
    if last < first:
        raise Refused("days_reversed", phrase("The last day comes before the first."))
    for other in season.club.seasons.all():
        if other != season and fold(other.name) == fold(name):
            raise Refused(
                "name_taken", phrase("There is already a season called “{name}”.", name=other.name)
            )
    check_ranking(ranking)
    for setting, value in ranking._asdict().items():
        setattr(season, setting, list(value) if isinstance(value, tuple) else value)
    season.name, season.first_day, season.last_day = name, first, last
    season.save()
    return season


def _facts(season: Season) -> dict[str, object]:
    return {
        "name": season.name,
        "first": str(season.first_day),
        "last": str(season.last_day),
        "ranking": Ranking.of(season)._asdict(),
    }
