import json
import sqlite3
from contextlib import closing

from tests.site.test_site_released import RELEASES, unpack

RESPELT = {"Anne": ("Işıl", "isıl"), "Bruno": ("IŞIL", "isil")}
BACK_TO_THE_FORMER_NAMES = """
from django.core.management import call_command
from django.db import connection
call_command("migrate", "games", "0004", verbosity=0)
with connection.cursor() as cursor:
    cursor.execute("UPDATE games_player SET folded = 'isıl' WHERE name = 'Işıl'")
    cursor.execute("UPDATE games_player SET name = 'IŞIL', folded = 'isil' WHERE name = 'IŞIL (2)'")
"""


def matches_by_name(standings):
    return {player["name"]: player["matches"] for player in json.loads(standings)["players"]}


def test_a_restore_and_an_upgrade_keep_two_players_of_one_name(site, tmp_path):
    unpack(RELEASES[0], "wippen.sqlite3", old := tmp_path / "old")
    with closing(sqlite3.connect(old)) as database, database:
        for was, spelt in RESPELT.items():
            database.execute(
                "UPDATE games_player SET name = ?, folded = ? WHERE name = ?", (*spelt, was)
            )
    expected = matches_by_name((RELEASES[0] / "standings.json").read_text("utf-8"))
    expected["Işıl"], expected["IŞIL (2)"] = expected.pop("Anne"), expected.pop("Bruno")
    site.run("restore", old)
    assert matches_by_name(site.run("standings", "--club", "demo", "--json")) == expected
    site.python(BACK_TO_THE_FORMER_NAMES)
    assert matches_by_name(site.run("standings", "--club", "demo", "--json")) == expected
