import re
from datetime import date
from random import Random

import pytest

from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import play
from tests.games.standings.reader import CLUB, table, winter, words

LONG_AGO = date(2024, 2, 2)


@pytest.fixture
def absent_leader(club):
    for _ in range(5):
        play(club, ("Cis", "Anne"), [(7, 4)], finish=True, played=LONG_AGO)
        play(club, ("Bruno", "Anne"), [(7, 4)], finish=True)


def ranks(client, query=""):
    page = client.get(f"{CLUB}leaderboard/{query}").text
    return {name: int(rank) for rank, name in re.findall(r'(\d+)</span></td>.*?/">(\w+)', page)}


def test_those_away_for_a_year_are_one_tap_further_and_keep_their_ranks(
    absent_leader, owner_client
):
    assert ranks(owner_client) == {"Bruno": 2, "Anne": 3}
    page = owner_client.get(f"{CLUB}leaderboard/?sort=name").text
    assert 'href="?sort=name&amp;away=on" rel="nofollow">Show 1 player who has been away' in page
    assert ranks(owner_client, "?away=on") == {"Cis": 1, "Bruno": 2, "Anne": 3}
    page = owner_client.get(f"{CLUB}leaderboard/?away=on").text
    assert 'href="?" rel="nofollow">Hide those' in page


def test_a_filter_lists_everyone_who_fits_it(absent_leader, club, owner_client):
    for query in (f"?season={winter(club).pk}", "?first=2024-01-01", "?players=2"):
        assert "Cis" in table(owner_client, query)
        assert "been away" not in words(owner_client, f"leaderboard/{query}")
    assert ranks(owner_client, "?active=on&away=on") == {"Bruno": 1, "Anne": 2}


def test_an_old_notebook_whose_players_are_all_away_is_shown_whole(club, owner_client):
    play(club, manches=[(7, 4)], finish=True, played=LONG_AGO)
    assert table(owner_client) == ["Anne", "Bruno"]
    assert "been away" not in words(owner_client, "leaderboard/")


def test_a_column_is_left_out_until_it_is_known_for_someone(club, owner_client):
    play(club, ("Cis", "Dirk"), [(7, 4)], finish=True)
    for query in ("", "?sort=wips", "?sort=-wips"):
        text = words(owner_client, f"leaderboard/{query}")
        assert "Wips a manche" not in text
        assert "unknown" not in text
        assert table(owner_client, query) == ["Cis", "Dirk"]
    play(club, manches=[simulate_log(Random(1), 1, Seating.singles(2), CLASSIC)], finish=True)
    text = words(owner_client, "leaderboard/")
    assert "Wips a manche" in text
    assert text.count("unknown") == 2


def test_skill_or_luck_is_folded_away(owner_client):
    page = owner_client.get(f"{CLUB}leaderboard/").text
    [attributes] = re.findall(r"<details([^>]*)>\s*<summary>Skill or luck", page)
    assert "open" not in attributes


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_links_of_one_name_lead_to_one_place(owner_client, language):
    page = owner_client.get(f"{CLUB}leaderboard/", headers={"Accept-Language": language}).text
    links = set(re.findall(r'<a href="(/c/[^"]*)"[^>]*>([^<]+)</a>', page))
    assert len(links) == len({name for _, name in links})
