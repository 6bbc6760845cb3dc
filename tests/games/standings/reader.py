"""What a reader of the standings sees, and a few matches and a season to look at."""

import re
from datetime import date
from html import unescape

from django.utils.html import strip_tags

from games.ledger.writes import Write
from games.standings.seasons.ranking import Ranking
from games.standings.seasons.services import add_season
from scoring.seating import Seating
from tests import club_evenings
from tests.evenings import play

CLUB = "/c/kroon/"
WINTER = {"name": "Winter", "first": "2024-01-01", "last": "2024-03-31"}


def words(client, address):
    response = client.get(CLUB + address)
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text.replace("<t", " <t"))).split())


def table(client, query=""):
    return re.findall(r'"row"><a href="[^"]*">(\w+)', client.get(f"{CLUB}leaderboard/{query}").text)


def winter(club, name="Winter", **ranking):
    ranking = Ranking(**{"least_matches": 5} | ranking)
    first, last = date(2024, 1, 1), date(2024, 3, 31)
    add_season(club, Write(), name=name, first=first, last=last, ranking=ranking)
    return club.seasons.get(name=name)


def evening(club, players, times=1, **details):
    for _ in range(times):
        pairs = Seating(((0, 2), (1, 3)))
        play(
            club, players, [(7, 4)], finish=True, seating=pairs, played=date(2024, 2, 2), **details
        )
    play(club, players[:2], [(7, 4)], **details)


def one_table(club, day, *totals, names=("Anne", "Bruno"), close=True, **terms):
    """An evening of February 2024 at one table, with a round for each of the `totals`."""
    terms = {"table_size": len(names), "planned_rounds": len(totals)} | terms
    held = club_evenings.start(club, names, day=date(2024, 2, day), **terms)
    for scored in totals:
        [match] = club_evenings.seat(held, names)
        club_evenings.slip(match, scored)
    if close:
        club_evenings.close(held)
    return held
