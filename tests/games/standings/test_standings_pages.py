import re
from datetime import date
from html import unescape

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from games.clubs.founding import found_club
from games.ledger.writes import Write
from games.models import Account, Membership, Season
from games.play.matches import set_hidden
from games.players.merging import merge
from games.standings.seasons.services import add_season, version_of
from scoring.seating import Seating
from tests.evenings import PASSWORD, play

CLUB = "/c/kroon/"
PAGES = ["", "leaderboard/", "matches/", "players/", "records/", "seasons/", "partnerships/"]
WINTER = {"name": "Winter", "first": "2024-01-01", "last": "2024-03-31"}


def words(client, address):
    response = client.get(CLUB + address)
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text.replace("<t", " <t"))).split())


def table(client, query=""):
    return re.findall(r'"row"><a href="[^"]*">(\w+)', client.get(f"{CLUB}leaderboard/{query}").text)


def winter(club, name="Winter"):
    add_season(club, Write(), name=name, first=date(2024, 1, 1), last=date(2024, 3, 31))
    return club.seasons.get(name=name)


def evening(club, players, times=1, **details):
    for _ in range(times):
        pairs = Seating(((0, 2), (1, 3)))
        play(
            club, players, [(7, 4)], finish=True, seating=pairs, played=date(2024, 2, 2), **details
        )
    play(club, players[:2], [(7, 4)], **details)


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
    assert "Bruno 1005 +5 1 1 100.0% 6.5 unknown W" in text


def test_the_table_sorts_both_ways_and_filters_leave_the_rating_alone(club, owner_client):
    play(club, ("Cis", "Anne"), [(7, 4)], finish=True, played=date(2020, 1, 1))
    play(club, ("Bruno", "Anne", "Dirk"), [(9, 1, 2)], finish=True)
    club.players.filter(name="Dirk").update(retired=True)
    assert table(owner_client) == ["Bruno", "Cis", "Dirk", "Anne"]
    assert table(owner_client, "?sort=-points") == ["Dirk", "Anne", "Cis", "Bruno"]
    assert table(owner_client, "?sort=name") == ["Anne", "Bruno", "Cis", "Dirk"]
    assert table(owner_client, "?active=on") == ["Bruno", "Anne"]
    assert table(owner_client, "?players=2") == table(owner_client, "?last=2020-01-01")
    assert "Anne 986 −9 1 0 0.0% 4.0" in words(owner_client, "leaderboard/?players=2")


def test_only_a_seasons_whole_table_names_its_champions(club, owner_client):
    evening(club, "ABCD", times=5)
    address = f"leaderboard/?season={winter(club).pk}"
    assert "A, C are joint champions." in words(owner_client, address)
    assert "A, C are joint champions." in words(owner_client, "seasons/")
    assert "champion" not in words(owner_client, address + "&players=4")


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


def test_an_owner_adds_changes_and_removes_a_season_once(club, owner_client):
    for _ in range(2):
        assert (
            owner_client.post(CLUB + "seasons/new/", WINTER | {"key": "a" * 16}).status_code == 302
        )
    season = Season.objects.get()
    address, changed = f"{CLUB}seasons/{season.pk}/", WINTER | {"version": version_of(season)}
    assert owner_client.post(address, changed | {"name": "Lent"}).status_code == 302
    late = owner_client.post(address, changed | {"name": "Carnival"})
    assert (late.status_code, "“Lent”" in late.text, "Carnival" in late.text) == (422, True, True)
    for _ in range(2):
        assert (
            "is removed"
            in owner_client.post(address + "remove/", {"key": "b" * 16}, follow=True).text
        )
    assert not Season.objects.exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [({"name": "wínter"}, "already a season"), ({"last": "2023-12-31"}, "comes before the first")],
)
def test_an_impossible_season_is_refused(club, owner_client, change, message):
    winter(club)
    response = owner_client.post(CLUB + "seasons/new/", WINTER | {"name": "Spring"} | change)
    assert (response.status_code, message in response.text) == (422, True)
    assert Season.objects.count() == 1


def test_a_member_cannot_add_a_season(club, client):
    member = Account.objects.create_user("Mia", PASSWORD)
    Membership.objects.create(club=club, account=member)
    client.force_login(member)
    assert client.post(CLUB + "seasons/new/", WINTER).status_code == 403
