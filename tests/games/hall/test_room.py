import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.evenings import closing
from games.hall.room import LINES_A_PAGE, TIME_TO_SIT_DOWN
from games.hall.room_views import SECONDS_A_PAGE
from games.ledger.writes import Write
from scoring.draw import Sides
from tests import club_evenings as run
from tests.club_evenings import NAMES
from tests.evenings import url
from wippen_site.serving.kinds import Kind, kind_of

FIRST, SECOND = ("Hugo", "Anne", "Fien", "Chloé"), ("Bruno", "Griet", "Dirk", "Els")


def room(evening):
    return f"{evening.get_absolute_url()}room/"


def lines(page):
    found = re.findall("<li>(.*?)</li>", page.text)
    return [" ".join(unescape(re.sub("<.*?>", "", line)).split()) for line in found]


def heading(page):
    return re.sub("<.*?>", "", re.search("<h1>(.*?)</h1>", page.text)[1]).strip()


@pytest.fixture
def later(monkeypatch):
    start = timezone.now()
    return lambda by: monkeypatch.setattr(timezone, "now", lambda: start + by)


def test_before_the_draw_it_shows_who_has_come(owner_client, club):
    page = owner_client.get(room(run.start(club, ["Els", "anne", "Dirk"])))
    assert heading(page) == "Waiting for the draw 3 players"
    assert lines(page) == ["anne", "Dirk", "Els"]


def test_the_seating_goes_by_name_with_those_who_sit_out_or_wait(owner_client, club):
    evening = run.start(club, NAMES[:9])
    run.seat(evening, FIRST, SECOND)
    run.arrive(evening, "Émile")
    page = owner_client.get(room(evening))
    assert heading(page) == "Find your table Round 1 of 3"
    assert lines(page) == [
        *("Anne 1", "Bruno 2", "Chloé 1", "Dirk 2", "Els 2", "Émile waits"),
        *("Fien 1", "Griet 2", "Hugo 1", "Inès sits out"),
    ]


def test_drawn_partners_share_a_letter(owner_client, club):
    evening = run.start(club, FIRST, sides=Sides.DRAWN_PARTNERS)
    run.seat(evening, FIRST)
    assert lines(owner_client.get(room(evening))) == ["Anne 1B", "Chloé 1B", "Fien 1A", "Hugo 1A"]


def test_the_first_score_brings_the_standing_which_is_provisional_until_all_finish(
    owner_client, club
):
    evening = run.start(club)
    one, other = run.seat(evening, FIRST, SECOND)
    run.play(one, (5, 3, 2, 1))
    page = owner_client.get(room(evening))
    assert heading(page) == "Provisional standing Round 1 of 3"
    assert lines(page)[:5] == ["1 Hugo 5", "2 Anne 3", "3 Fien 2", "4 Chloé 1", "5 Bruno 0"]
    run.play(one, *[(5, 3, 2, 1)] * 3)
    run.slip(other, (21, 9, 8, 6))
    assert heading(owner_client.get(room(evening))) == "Standing Round 1 of 3"
    run.close(evening)
    page = owner_client.get(room(evening))
    assert (heading(page), lines(page)[:2]) == ("Final result", ["1 Bruno 21", "2 Hugo 20"])


def test_pairs_stand_as_one_and_wins_come_first_where_they_decide(owner_client, club):
    pairs = [("Hugo", "Fien"), ("Anne", "Chloé")]
    evening = run.start(club, FIRST, sides=Sides.FIXED_PAIRS, pairs=pairs, by_wins=True)
    run.slip(*run.seat(evening, FIRST), (19, 25))
    assert lines(owner_client.get(room(evening))) == ["1 Anne + Chloé 2 25", "2 Hugo + Fien 0 19"]


def test_on_paper_the_seating_gives_way_only_if_there_is_a_standing(owner_client, club, later):
    evening = run.start(club, FIRST)
    [table] = run.draw(evening)
    later(2 * TIME_TO_SIT_DOWN)
    assert heading(owner_client.get(room(evening))).startswith("Find your table")
    run.slip(table, (20, 12, 8, 4))
    run.draw(evening)
    evening.matches.update(created=timezone.now())
    later(3 * TIME_TO_SIT_DOWN - timedelta(seconds=20))
    page = owner_client.get(room(evening))
    assert heading(page) == "Find your table Round 2 of 3"
    assert '?version=" hx-trigger="every 20s"' in page.text
    later(3 * TIME_TO_SIT_DOWN)
    page = owner_client.get(room(evening) + "?version=")
    assert heading(page) == "Provisional standing Round 2 of 3"


def test_a_poll_says_nothing_until_there_is_news_and_costs_what_a_matchs_does(owner_client, club):
    evening = run.start(club)
    one, _other = run.seat(evening, FIRST, SECOND)
    poll = re.search('hx-get="(.*?)"', owner_client.get(room(evening)).text)[1]
    assert kind_of("GET", *poll.split("?")) is Kind.POLL
    queries = []
    for address in (poll, f"{url('match-poll', one)}?version={one.version}"):
        with CaptureQueriesContext(connection) as asked:
            assert owner_client.get(address).status_code == 204
        queries.append(len(asked))
    assert queries[0] <= queries[1]
    run.play(one, (5, 3, 2, 1))
    news = owner_client.get(poll)
    assert "<html" not in news.text
    assert lines(news)[0] == "1 Hugo 5"


def test_without_a_script_the_clock_turns_through_everyone(owner_client, club, later):
    evening = run.start(club, NAMES)
    run.draw(evening)
    pages = []
    for turn in range(2):
        later(timedelta(seconds=turn * SECONDS_A_PAGE))
        page = owner_client.get(room(evening) + "?plain")
        assert '<meta http-equiv="refresh" content="3">' in page.text
        pages.append(lines(page))
    assert max(map(len, pages)) == LINES_A_PAGE
    assert sorted(pages[0] + pages[1]) == sorted(lines(owner_client.get(room(evening))))


def test_only_members_get_the_code_and_only_while_it_works(owner_client, client, club, settings):
    settings.WIPPEN_URL = "https://wippen.example"
    evening = run.start(club)
    run.draw(evening)
    link = evening.links.get()
    page = owner_client.get(room(evening))
    assert "<svg" in page.text
    assert "no-store" in page["Cache-Control"]
    for kind in ("watch", "keep"):
        client.get(f"/l/{club.links.create(kind=kind).secret}/")
        page = client.get(room(evening))
        assert len(lines(page)) == 8
        assert "<svg" not in page.text
    poll = re.search('<span hidden hx-get="(.*?)"', owner_client.get(room(evening)).text)[1]
    owner_client.post(f"{evening.get_absolute_url()}link/", {"revoke": link.pk})
    news = owner_client.get(poll)
    assert len(lines(news)) == 8
    assert "<svg" not in news.text


def test_a_hidden_evening_answers_no_watchers_poll(client, club):
    evening = run.start(club)
    client.get(f"/l/{club.links.create(kind='watch').secret}/")
    closing.set_hidden(club, Write(), evening=evening, hidden=True)
    evening.refresh_from_db()
    assert client.get(f"{room(evening)}?version={evening.version}").status_code == 404
