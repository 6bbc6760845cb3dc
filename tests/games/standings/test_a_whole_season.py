"""A simulated season of 30 evenings and 40 players, against a plain calculation."""

import csv
import json
import re
from fractions import Fraction
from html import unescape
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import transaction

from games.clubs.founding import found_club
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write
from games.models import Account, Club
from games.standings.seasons.ranking import Ranking
from games.standings.seasons.selectors import titles_of
from games.standings.seasons.services import add_season
from tests.games.standings import plain_season
from tests.games.standings.reader import CLUB
from tests.games.standings.simulated_season import FIRST, GUESTS, LAST, simulate

PLACES = (25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4)
EXTRAS = {"best": 12, "for_coming": 2, "least_evenings": 8, "left_out": (3, 8)}
RANKINGS = [
    {"least_matches": None},
    {"least_matches": 25},
    *(
        {"gives": gives, "place_points": PLACES, **extras}
        for gives in ("points", "wins", "places")
        for extras in ({}, EXTRAS)
    ),
]
ROW = re.compile(r'class="place[^"]*">(\d+|–)</span></td><th scope="row"><a [^>]*>([^<]*)')


@pytest.fixture(scope="module")
def played_once(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        club = found_club(name="De Kroon", slug="kroon", owner=Account.objects.create(username="O"))
        Club.objects.update(public=True)
        yield simulate(club)
        transaction.set_rollback(True)


@pytest.fixture
def evenings(played_once, db):
    return played_once


def season_and_sums(evenings, ranking):
    club, by_evenings = Club.objects.get(), "gives" in ranking
    if by_evenings:
        ranking |= {"left_out": tuple(evenings[n]["id"] for n in ranking.get("left_out", ()))}
    settings = Ranking(by_evenings=by_evenings, **ranking)
    add_season(club, Write(), name="Year", first=FIRST, last=LAST, ranking=settings)
    work_out = plain_season.by_evenings if by_evenings else plain_season.by_matches
    return club.seasons.get(), work_out(evenings, set(GUESTS), **ranking)


def printed():
    call_command("standings", club="kroon", season="year", json=True, stdout=(out := StringIO()))
    players = json.loads(out.getvalue())["players"]
    return {player["name"]: (player["rank"], Fraction(player["exact"])) for player in players}


def test_the_season_has_all_that_makes_one_hard(evenings):
    club = Club.objects.get()
    assert (club.evenings.count(), club.players.count()) == (30, 40)
    assert 0 < club.matches.filter(manches=None).count() < club.matches.count()
    rounds = [(evening, tables) for evening in evenings for tables in evening["rounds"]]
    assert any(len(table) < one["full_sides"] for one, tables in rounds for table in tables)
    assert any(sum(map(len, tables)) < len(one["entrants"]) for one, tables in rounds)
    pairs = [pair for evening in evenings for pair in evening["entrants"] if len(pair) == 2]
    assert any(len(set(GUESTS).intersection(pair)) == 1 for pair in pairs)
    results = [list(plain_season.evening_result(evening).values()) for evening in evenings]
    assert any(len(set(result)) < len(result) for result in results)
    assert club.evenings.filter(attendances__rank=1, attendances__player__guest=True).exists()


@pytest.mark.parametrize("ranking", RANKINGS, ids=str)
def test_the_command_the_pages_and_the_file_agree_with_it(evenings, client, ranking):
    season, sums = season_and_sums(evenings, dict(ranking))
    assert printed() == sums
    ranks = {name: rank for name, (rank, _figure) in sums.items()}
    assert (None in ranks.values()) == bool({"least_matches", "least_evenings"} & ranking.keys())

    for page in (f"seasons/{season.pk}/table/", f"leaderboard/?season={season.pk}"):
        rows = ROW.findall(client.get(CLUB + page).text)
        shown = [
            (unescape(name).strip(), int(rank) if rank != "–" else None) for rank, name in rows
        ]
        assert dict(shown) == ranks
        assert shown == sorted(shown, key=lambda row: row[1] or 99)

    file = client.get(f"{CLUB}seasons/{season.pk}/download/?format=csv").content.decode("utf-8-sig")
    _headings, *rows = csv.reader(StringIO(file))
    assert {name: int(rank) if rank else None for rank, name, *_ in rows} == ranks
    assert all(abs(Fraction(row[2]) - sums[row[1]][1]) <= Fraction(1, 20) for row in rows)

    [title] = titles_of(season.club)
    assert set(title.holders.values()) == {name for name in ranks if ranks[name] == 1}


def test_rebuilding_brings_its_results_back(evenings):
    season, sums = season_and_sums(evenings, dict(RANKINGS[-1]))
    for evening in season.club.evenings.all():
        evening.attendances.update(rank=1, points="1", wins="1", line=0)
    assert printed() != sums
    rebuild(season.club)
    assert printed() == sums
