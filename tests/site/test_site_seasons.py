"""Seasons outlast an upgrade, and a backup with its evenings."""

import json
import sqlite3
from contextlib import closing
from fractions import Fraction

from tests.site.test_site_backups import EVERY_ROW
from tests.site.test_site_released import RELEASES, unpack
from trials.installation import Installation

FIRST_RELEASE = RELEASES[0]

# What that release showed: five matches give a rank, by the share of opponents beaten.
SHARES = """
    SELECT season.name, player.name, COUNT(*) >= 5, SUM(beaten_halves), SUM(opponents)
    FROM games_season AS season
    JOIN games_seat AS seat ON counts AND day BETWEEN first_day AND last_day
    JOIN games_player AS player ON player.id = seat.player_id AND NOT guest
    GROUP BY season.id, player.id
"""
TABLES_AND_TITLES = """
import json
from games.standings.seasons.selectors import titles_of
from games.standings.seasons.tables import table_of
club = Club.objects.get()
def titles():
    return {title.season.name: sorted(title.holders.values()) for title in titles_of(club)}
ranks = {s.name: {r.name: r.rank for r in table_of(club, s).rows} for s in club.seasons.all()}
now = titles()
club.seasons.update(least_matches=None)
print(json.dumps([ranks, now, titles()]))
"""
UPGRADE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.core.management import call_command
old = MigrationExecutor(connection).migrate([("games", "0003_resembles_and_begun")]).apps
club = old.get_model("games", "Club").objects.create(name="Kroon", slug="kroon", rules={})
club.seasons.create(name="Winter", first_day="2024-01-01", last_day="2024-03-31")
call_command("migrate", verbosity=0)
print(*Season.objects.values_list("by_evenings", "least_matches").get())
"""
FILL = """
from games.clubs.founding import found_club
from tests.games.standings.reader import winter
from tests.games.standings.simulated_season import FIRST, simulate
club = found_club(name="Kroon", owner=Account.objects.create(username="Olga", folded="olga"))
left_out = (simulate(club, evenings=3)[1]["id"],)
winter(club, by_evenings=True, gives="places", place_points=(5, 3, 1), best=1, left_out=left_out)
club.seasons.update(first_day=FIRST, for_coming=2, least_evenings=2)
"""


def assert_as_released(site, tmp_path):
    unpack(FIRST_RELEASE, "wippen.sqlite3", tmp_path / "then")
    with closing(sqlite3.connect(tmp_path / "then")) as database:
        rows = [(*row[:3], Fraction(*row[3:])) for row in database.execute(SHARES)]
    then = {}
    for season, name, is_ranked, share in rows:
        ahead = sum(row[0] == season and row[2] and row[3] > share for row in rows)
        then.setdefault(season, {})[name] = ahead + 1 if is_ranked else None
    ranks, titles, under_a_third = json.loads(site.python(TABLES_AND_TITLES))
    assert ranks == then
    assert titles == {"2024–2025": [], "2025–2026": ["Bruno"], "2026–2027": []}
    assert under_a_third["2024–2025"] == ["Anne", "Dirk", "Hugo", "Jef"]


def test_a_released_database_keeps_its_seasons_ranks_and_champions(sqlite_site, tmp_path):
    sqlite_site.folder.mkdir()
    unpack(FIRST_RELEASE, "wippen.sqlite3", sqlite_site.database)
    assert_as_released(sqlite_site, tmp_path)


def test_so_does_a_released_backup(site, tmp_path):
    unpack(FIRST_RELEASE, "backup.sqlite3", tmp_path / "backup")
    site.run("restore", tmp_path / "backup")
    assert_as_released(site, tmp_path)


def test_a_season_keeps_its_minimum_when_its_own_database_is_migrated(site):
    assert site.python(UPGRADE) == "False 5\n"


def test_a_backup_with_evenings_and_a_season_comes_back_whole(site, tmp_path):
    def table(installation):
        return installation.run("standings", "--club", "kroon", "--season", "Winter", "--json")

    rows = site.python(FILL + EVERY_ROW)
    before = table(site)
    assert [one["counts"] for one in json.loads(before)["evenings"]] == [True, False, True]
    site.run("backup", tmp_path / "backup")
    elsewhere = Installation(tmp_path / "elsewhere")
    elsewhere.run("restore", tmp_path / "backup")
    assert (elsewhere.python(EVERY_ROW), table(elsewhere)) == (rows, before)
    site.python("Club.objects.update(name='Other'); Evening.objects.update(closed=False)")
    site.run("restore", tmp_path / "backup", "--replace")
    assert (site.python(EVERY_ROW), table(site)) == (rows, before)
