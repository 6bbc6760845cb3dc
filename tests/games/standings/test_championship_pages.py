import re
from datetime import date

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.evenings import closing
from games.ledger.writes import Write
from games.players.merging import merge, unmerge
from games.standings.seasons.table_views import SeasonPage
from tests import club_evenings
from tests.evenings import play
from tests.games.standings.reader import CLUB, one_table, table, winter, words


def page_of(season):
    return f"seasons/{season.pk}/table/"


def board(client, query):
    return words(client, f"leaderboard/{query}").replace(" away for a year", "")


@pytest.fixture
def season(club):
    """Anne has 30, 10 and 25; Bruno 14 and 34; Cis 19."""
    one_table(club, 1, (30, 14))
    one_table(club, 8, (10, 34))
    one_table(club, 15, (25, 19), names=("Anne", "Cis"))
    return winter(club, by_evenings=True, best=2, for_coming=1, least_evenings=2)


def test_the_page_says_how_it_ranks_and_strikes_out_what_is_dropped(season, owner_client):
    text = words(owner_client, page_of(season))
    assert (
        "Anne is champion. Ranked by the points of a player’s best 2 evenings, plus 1 each time "
        "for coming, for those who came to at least 2 evenings."
    ) in text
    assert (
        "Total Evenings Evenings won For coming 1 Feb 8 Feb 15 Feb "
        "1 Anne 58 3 2 3 30 10 dropped 25 2 Bruno 50 2 1 2 14 34 "
        "Fewer than 2 evenings – Cis 20 1 0 1 19"
    ) in text
    html = owner_client.get(CLUB + page_of(season)).text
    assert (re.findall("<b>(.*?)</b>", html), re.findall("<s>(.*?)</s>", html)) == (
        ["58", "50", "20"],
        ["10"],
    )


def test_a_figure_opens_to_its_sum(club, season, owner_client):
    link = re.search(r'href="\.\./([^"]*)"><b>58', owner_client.get(CLUB + page_of(season)).text)
    text = words(owner_client, f"seasons/{season.pk}/{link[1]}")
    assert "From the evenings that count 55 For coming 3 × 1 3 Total 58" in text
    assert "Rank 2 8 Feb 2024 Points 10 · Wins 0 10 dropped" in text


def test_a_share_of_opponents_opens_to_its_sum(club, owner_client):
    play(club, ("Anne", "Bruno", "Cis"), [(5, 5, 1)], finish=True, played=date(2024, 2, 2))
    season, anne = winter(club, least_matches=None), club.players.get(name="Anne")
    assert "1 Anne 75% 1 0 1 5" in words(owner_client, page_of(season))
    text = words(owner_client, f"seasons/{season.pk}/players/{anne.pk}/")
    assert "Opponents in them 2 Of whom finished behind, a level one counting half 1.5" in text


def test_only_closed_evenings_that_are_shown_count_and_the_page_follows(club, season, owner_client):
    def leader():
        return re.search(r"Feb 1 (\w+ \d+)", words(owner_client, page_of(season)))[1]

    late = one_table(club, 22, (4, 40), close=False)
    assert leader() == "Anne 58"
    club_evenings.close(late)
    assert leader() == "Bruno 77"
    club_evenings.slip(club_evenings.tables(late)[0], (9, 35))
    assert leader() == "Bruno 72"
    closing.set_hidden(club, Write(), evening=late, hidden=True)
    assert leader() == "Anne 58"
    closing.set_hidden(club, Write(), evening=late, hidden=False)
    assert leader() == "Bruno 72"
    closing.reopen(club, Write(), evening=late)
    assert leader() == "Anne 58"


def test_a_merge_joins_two_spellings_evenings(club, season, owner_client):
    bruno, cis = (club.players.get(name=name) for name in ("Bruno", "Cis"))
    merge(club, Write(), spelling=cis, into=bruno)
    assert "2 Bruno 56 3 1 3 14 dropped 34 19" in words(owner_client, page_of(season))
    working = f"{CLUB}seasons/{season.pk}/players/"
    assert owner_client.get(f"{working}{cis.pk}/").url == f"{working}{bruno.pk}/"
    unmerge(club, Write(), spelling=cis)
    assert "2 Bruno 50" in words(owner_client, page_of(season))


@pytest.mark.parametrize(
    "other", [((20, 24), (20, 24)), ((20, 14, 10),)], ids=["rounds", "table size"]
)
def test_only_a_sum_of_points_warns_of_evenings_that_differ(club, owner_client, other):
    def warns(name, **ranking):
        season = winter(club, name, by_evenings=True, **ranking)
        return "These evenings differ" in words(owner_client, page_of(season))

    one_table(club, 1, (30, 14))
    one_table(club, 2, (30, 14))
    assert not warns("Alike")
    odd = one_table(club, 8, *other, names=("Anne", "Bruno", "Cis")[: len(other[0])])
    assert warns("Points")
    assert not warns("Places", gives="places", place_points=(3, 1))
    assert not warns("Left out", left_out=(odd.pk,))
    assert "8 Feb does not count" in words(owner_client, page_of(club.seasons.latest("pk")))


def test_a_large_season_turns_pages_but_prints_whole(season, owner_client, monkeypatch):
    monkeypatch.setattr(SeasonPage, "rows_a_page", 2)
    monkeypatch.setattr("games.standings.seasons.table_views.EVENINGS_A_PAGE", 2)
    first = words(owner_client, page_of(season))
    assert ("Cis" in first, "15 Feb" in first, "Later evenings" in first) == (False, False, True)
    last = words(owner_client, page_of(season) + "?page=2&evenings=2")
    assert "coming 15 Feb Fewer than 2 evenings – Cis 20 1 0 1 19" in last
    paper = words(owner_client, f"seasons/{season.pk}/print/")
    assert "coming 1 Anne 58 3 2 3 2 Bruno 50 2 1 2 Fewer than 2 evenings – Cis 20 1 0 1" in paper


def test_the_leaderboard_of_such_a_season_has_its_ranks_and_totals(club, season, owner_client):
    play(club, ("Dirk", "Anne"), [(7, 4)], finish=True, played=date(2024, 2, 2))
    assert table(owner_client, f"?season={season.pk}") == ["Anne", "Bruno", "Cis", "Dirk"]
    text = board(owner_client, f"?season={season.pk}&sort=-name")
    assert re.search("Anne is champion.* 2 Bruno 50 .* 1 Anne 58 .*Fewer than 2 evenings", text)


def test_a_players_page_has_their_titles_and_evenings(club, season, owner_client):
    hidden = one_table(club, 20, (1, 43))
    closing.set_hidden(club, Write(), evening=hidden, hidden=True)
    one_table(club, 21, (1, 43), close=False)
    still_open = one_table(club, 22, (1, 43), close=False)
    anne, bruno = (f"players/{club.players.get(name=name).pk}/" for name in ("Anne", "Bruno"))
    assert "Champion of Winter" in words(owner_client, anne)
    assert "Champion" not in words(owner_client, bruno)
    assert "Came to 5 evenings, and won 2. – 22 Feb 2024 not closed" in words(owner_client, anne)
    assert f'href="{still_open.get_absolute_url()}"' in owner_client.get(CLUB + anne).text
    assert "Rank 1 1 Feb 2024 30 Points" in words(owner_client, anne + "evenings/")


def test_names_stay_text_and_queries_do_not_grow(club, owner_client):
    names = ("<u>a", "<u>b")
    one_table(club, 1, (30, 14), names=names, title="<u>title")
    season, player = winter(club, "<u>", by_evenings=True), club.players.earliest("pk").pk
    own = [f"seasons/{season.pk}/{page}/" for page in ("table", "print", f"players/{player}")]
    others = ["seasons/", f"leaderboard/?season={season.pk}", f"players/{player}/"]

    def queries():
        found = []
        for address in (*own, *others, f"players/{player}/evenings/"):
            with CaptureQueriesContext(connection) as made:
                html = owner_client.get(CLUB + address).text
            assert ("<u>" in html, "&lt;u&gt;" in html) == (False, True), address
            found.append([query["sql"] for query in made])
        return found

    few = list(map(len, queries()))
    for day in range(2, 6):
        one_table(club, day, (30, 7, 7), names=(*names, f"Player {day}"))
    winter(club, "Again", by_evenings=True)
    cache.clear()
    assert list(map(len, queries())) == few
    assert not any("games_attendance" in sql for page in queries() for sql in page)


@pytest.mark.parametrize("by_evenings", [False, True])
def test_an_empty_season_says_what_will_fill_it(club, owner_client, by_evenings):
    season = winter(club, by_evenings=by_evenings)
    for page in ("table", "print"):
        assert "One does as soon as it is" in words(owner_client, f"seasons/{season.pk}/{page}/")


def test_between_dates_the_leaderboard_starts_by_opponents_beaten(club, owner_client):
    for _ in range(5):
        play(club, ("Anne", "Bruno"), [(7, 4)], finish=True, played=date(2024, 1, 1))
    play(club, ("Cis", "Bruno", "Anne"), [(7, 3, 1)], finish=True, played=date(2024, 2, 2))
    day = "?first=2024-02-02&last=2024-02-02"
    assert table(owner_client, day) == ["Cis", "Bruno", "Anne"]
    assert "1 Cis 100.0%" in board(owner_client, day)
    assert "sort=rating" in owner_client.get(f"{CLUB}leaderboard/{day}").text
    assert table(owner_client, f"{day}&sort=rating") == ["Anne", "Bruno", "Cis"]
    assert "fewer than five matches – Cis" in board(owner_client, f"{day}&sort=rating")


def test_a_share_is_rounded_alike_in_a_season_and_on_its_leaderboard(club, owner_client):
    one_table(club, 1, (22, 22), *[(14, 30)] * 7)
    season = winter(club)
    assert "2 Anne 6.3%" in words(owner_client, page_of(season))
    assert "2 Anne 6.3%" in board(owner_client, f"?season={season.pk}")


def test_a_slip_is_in_no_figure_about_manches_under_any_filter(club, owner_client):
    one_table(club, 1, (30, 14))
    play(club, manches=[(7, 4)], finish=True, played=date(2024, 2, 2))
    for query in ("players=2", "first=2024-01-01"):
        assert "Anne 7.0" in board(owner_client, f"?{query}&sort=points")


def test_points_for_a_place_say_which_place_they_were_for(club, owner_client):
    one_table(club, 1, (20, 10, 10, 4), names=("Guest", "Anne", "Bruno", "Cis"))
    club.players.filter(name="Guest").update(guest=True)
    season = winter(club, by_evenings=True, gives="places", place_points=(10, 7, 4))
    anne, cis, guest = (
        words(owner_client, f"seasons/{season.pk}/players/{club.players.get(name=name).pk}/")
        for name in ("Anne", "Cis", "Guest")
    )
    assert "Without guests: places 1 to 2, shared 8.5" in anne
    assert "Without guests: place 3 4" in cis
    assert "Guests hold no place in a season." in guest
