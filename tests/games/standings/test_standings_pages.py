from datetime import date

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.clubs.founding import found_club
from games.ledger.writes import Write
from games.play.matches import set_hidden
from games.players.merging import merge
from tests.evenings import play
from tests.games.standings.reader import CLUB, WINTER, evening, table, winter, words

PAGES = ["", "leaderboard/", "matches/", "players/", "records/", "seasons/", "partnerships/"]


def every_page(club):
    player, season = club.players.earliest("pk").pk, club.seasons.earliest("pk").pk
    filtered = [f"leaderboard/?season={season}", f"matches/?player={player}"]
    return [*PAGES, f"players/{player}/", *filtered]


@pytest.mark.parametrize("address", PAGES)
def test_an_empty_page_says_what_to_do_next(owner_client, address):
    assert 'class="empty"' in owner_client.get(CLUB + address).text


def test_markup_in_names_stays_text(club, owner_client):
    evening(club, [f"<u>{letter}" for letter in "abcd"], times=5, title="<u>title")
    winter(club, "<u>season")
    for address in every_page(club):
        html = owner_client.get(CLUB + address).text
        assert "<u>" not in html, address
        assert "&lt;u&gt;" in html, address


def test_queries_do_not_grow_with_history_and_a_cached_page_reads_no_seat(club, owner_client):
    def queries(address):
        with CaptureQueriesContext(connection) as made:
            assert owner_client.get(CLUB + address).status_code == 200
        return [query["sql"] for query in made]

    def counts():
        cache.clear()
        return {address: len(queries(address)) for address in every_page(club)}

    evening(club, "ABCD")
    winter(club)
    few = counts()
    evening(club, "AEFG", times=21)
    winter(club, "Again")
    assert counts() == few
    assert not any("games_seat" in sql for address in few for sql in queries(address))
    cache.clear()
    assert not any("games_seat" in sql for sql in queries("leaderboard/"))


def test_on_the_first_evening_the_page_says_who_leads(club, owner_client):
    play(club, manches=[(4, 7), (5, 6)], finish=True)
    text = words(owner_client, "leaderboard/")
    assert "Bruno leads." in text
    assert "Bruno 1005 +5 1 1 100.0% 6.5 W" in text


def test_the_table_sorts_both_ways_and_filters_leave_the_rating_alone(club, owner_client):
    play(club, ("Cis", "Anne"), [(7, 4)], finish=True, played=date(2020, 1, 1))
    play(club, ("Bruno", "Anne", "Dirk"), [(9, 1, 2)], finish=True)
    club.players.filter(name="Dirk").update(retired=True)
    assert table(owner_client, "?away=on") == ["Bruno", "Cis", "Dirk", "Anne"]
    assert table(owner_client, "?sort=-points&away=on") == ["Dirk", "Anne", "Cis", "Bruno"]
    assert table(owner_client, "?sort=name&away=on") == ["Anne", "Bruno", "Cis", "Dirk"]
    assert table(owner_client, "?active=on") == ["Bruno", "Anne"]
    assert table(owner_client, "?players=2") == table(owner_client, "?last=2020-01-01")
    assert "Anne 986 −9 1 0 0.0% 4.0" in words(owner_client, "leaderboard/?players=2")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("leaderboard/?season=" + "9" * 99, "no such season"),
        ("leaderboard/?sort=luck", "no such column"),
        ("leaderboard/?players=7", "two to six players"),
        ("leaderboard/?first=2024-02-30", "not a date"),
        ("leaderboard/?first=0001-01-01&last=9999-12-31", "That year is too far"),
        ("matches/?first=2024-02-02&last=2024-02-01", "comes before the first"),
        ("matches/?player=²", "no such player"),
        ("matches/?status=won", "Choose a status"),
        ("matches/?after=x", "does not exist"),
    ],
)
def test_a_bad_filter_gets_a_message(owner_client, address, message):
    assert message in words(owner_client, address)


def test_only_members_find_a_hidden_match(club, owner_client, client):
    club.public = True
    club.save()
    set_hidden(club, Write(), match=play(club, title="Mistake"), hidden=True)
    assert "Mistake" in words(owner_client, "matches/?status=hidden")
    assert "Mistake" not in words(owner_client, "matches/") + words(owner_client, "")
    assert "Mistake" not in words(client, "matches/?status=hidden")
    assert "New match" not in words(client, "")
    assert "Add a phone" not in words(client, "")
    assert "Add a phone" in words(owner_client, "")


def test_a_merged_spelling_leads_to_its_player(club, owner_client):
    play(club, ("Anne", "Bruno"), [(7, 4)], finish=True)
    play(club, ("Ann", "Bruno"), [(7, 4)], finish=True)
    ann, anne = club.players.get(name="Ann"), club.players.get(name="Anne")
    merge(club, Write(), spelling=ann, into=anne)
    assert owner_client.get(f"{CLUB}players/{ann.pk}/").url == f"{CLUB}players/{anne.pk}/"
    assert table(owner_client) == ["Anne", "Bruno"]
    assert "Bruno 2 0 0" in words(owner_client, f"players/{anne.pk}/")


def test_another_clubs_player_or_season_is_not_found(club, owner, owner_client):
    other = found_club(name="Other", slug="other", owner=owner)
    play(other)
    season = winter(other)
    for address in (f"players/{other.players.first().pk}/", f"players/{'9' * 30}/"):
        assert owner_client.get(CLUB + address).status_code == 404
    assert owner_client.post(f"{CLUB}seasons/{season.pk}/", WINTER).status_code == 404
    owner_client.post(f"{CLUB}seasons/{season.pk}/remove/")
    assert other.seasons.exists()
