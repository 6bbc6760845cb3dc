"""Adds a season of evenings, and the largest evening in play, to a demo club's data folder.

It runs inside the site's own Django, in a process apart from the benchmark.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import product
from random import Random

from benchmarks.speed import evening_sizes as sizes
from games.evenings import closing, rounds, starting
from games.evenings.attending import Arrivals
from games.evenings.terms import Terms
from games.hall.slips import Slip, enter_slips, tables_of
from games.ledger.writes import Write
from games.models import Club, Evening
from scoring.rules import CLASSIC

FIRST_NAMES = (
    *("Agnès", "Bart", "Cécile", "Dries", "Émile", "Fleur", "Gaston", "Hilde", "Ivo", "Josée"),
    *("Koen", "Lucie", "Maurice", "Nele", "Odile", "Paul", "Rik", "Sabine", "Tom", "Yvette"),
)
SURNAMES = (
    *("Aerts", "Bogaert", "Claes", "Dubois", "Evrard"),
    *("Fontaine", "Goossens", "Janssens", "Peeters", "Verhoeven"),
)


def add_evenings() -> None:
    club, chance = Club.objects.get(slug="demo"), Random(1)
    names = [f"{first} {last}" for last, first in product(SURNAMES, FIRST_NAMES)]
    days = [club.today - timedelta(weeks=n) for n in range(sizes.SEASON_EVENINGS, 0, -1)]
    for day in days:
        evening = _played(club, day, names[: sizes.SEASON_PLAYERS], sizes.SEASON_ROUNDS, chance)
        closing.close(club, Write(), evening=evening)
    own = club.evenings.filter(attendances__player__name=names[0])
    club.seasons.create(
        name=sizes.SEASON,
        first_day=days[0],
        last_day=days[-1],
        by_evenings=True,
        best=sizes.SEASON_EVENINGS - 5,
        left_out=list(club.evenings.exclude(pk__in=own).values_list("pk", flat=True)),
    )
    evening = _played(club, club.today, names[: sizes.PLAYERS], sizes.ROUNDS - 1, chance)
    rounds.draw_round(club, Write(), evening=evening, number=sizes.ROUNDS, seed=1)


def _played(club: Club, day: date, names: Sequence[str], count: int, chance: Random) -> Evening:
    terms = Terms(day=day, rules=CLASSIC, planned_rounds=count)
    made = starting.start(club, Write(), terms=terms, arrivals=Arrivals(names=names), another=True)
    evening = club.evenings.get(pk=made.subject["evening"])
    for number in range(1, count + 1):
        rounds.draw_round(club, Write(), evening=evening, number=number, seed=evening.pk)
        slips = {
            table: Slip(_totals(chance), stored.state.lineup, stored.state.score_version)
            for table, stored in tables_of(club, evening, number).items()
        }
        enter_slips(club, Write(), evening=evening, number=number, slips=slips)
    return evening


def _totals(chance: Random) -> tuple[int, ...]:
    points = chance.choices(range(4), k=chance.randint(44, 52))
    return tuple(map(points.count, range(4)))
