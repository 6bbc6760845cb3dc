import re
from html import unescape

import pytest

from scoring.draw import Sides
from tests import club_evenings as run
from tests.club_evenings import NAMES


@pytest.fixture
def evening(club):
    """A full table, a short one, Hugo sitting out, and Inès coming too late for the round."""
    evening = run.start(club, title="Kerst")
    full, short = run.seat(evening, ("Dirk", "Anne", "Bruno", "Chloé"), NAMES[4:7])
    run.arrive(evening, "Inès")
    run.slip(full, (20, 12, 8, 4))
    run.slip(short, (21, 14, 9))
    return evening


def texts(client, evening, page, tag):
    html = client.get(evening.get_absolute_url() + page).text.partition("<main")[2]
    found = re.findall(f"<{tag}\\b.*?>(.*?)</{tag}>", html, re.DOTALL)
    return [" ".join(unescape(re.sub("<.*?>", " ", one)).split()) for one in found]


def message(client, evening):
    html = client.get(f"{evening.get_absolute_url()}message/").text
    return unescape(re.search("<textarea.*?>(.*?)</textarea>", html, re.DOTALL)[1]).splitlines()


def test_the_draw_goes_by_table_in_seating_order_and_by_name(owner_client, evening):
    assert texts(owner_client, evening, "rounds/1/print/", "section") == [
        "Table 1 Dirk Anne Bruno Chloé",
        "Table 2 Els Fien Griet",
        "Sitting out Hugo",
        "By name Anne 1 Bruno 1 Chloé 1 Dirk 1 Els 2 Fien 2 Griet 2 Hugo sits out Inès waits",
    ]


def test_a_slip_has_a_line_for_each_manche_and_names_the_first_dealer(owner_client, evening):
    full, short = texts(owner_client, evening, "rounds/1/print-slips/", "section")
    assert full.startswith("Table 1 Round 1 Kerst")
    assert full.endswith("Chloé deals first Manche Dirk Anne Bruno Chloé 1 2 3 4 Total")
    assert short.endswith("Griet deals first Manche Els Fien Griet 1 2 3 4 Total")


def test_the_result_marks_what_was_not_simply_scored(owner_client, evening):
    rows = texts(owner_client, evening, "print/", "tr")
    # The mean is (44 + 44 * 3/4) / 7 points, and (2 + 2 * 3/4) / 7 wins.
    assert rows[1:5] == [
        "1 Dirk 20 20 2",
        "2 Els 15.8° 15.8 1.5",
        "3 Anne 12 12 0",
        "4 Hugo 11* 11 0.5",
    ]
    assert rows[-1] == "9 Inès – 0 0"


def test_the_message_crowns_nobody_until_the_evening_is_closed(owner_client, evening):
    assert message(owner_client, evening)[1:3] == ["Standing after round 1 · Points", "1. Dirk: 20"]
    run.close(evening)
    title, *lines = message(owner_client, evening)
    assert title.startswith("🃏 De Kroon · Kerst · ")
    assert lines[:3] == ["Final result · Points", "🏆 Dirk: 20", "2. Els: 15.8"]
    assert len(lines) == 10


def test_a_message_of_pairs_by_wins_while_a_round_is_in_play(owner_client, club):
    pairs = [("Anne", "Chloé"), ("Bruno", "Dirk")]
    evening = run.start(club, NAMES[:4], sides=Sides.FIXED_PAIRS, pairs=pairs, by_wins=True)
    run.slip(*run.seat(evening, NAMES[:4]), (19, 25))
    run.draw(evening)
    assert message(owner_client, evening)[1:] == [
        "Provisional standing in round 2 · Wins, then points",
        "1. Bruno + Dirk: 2 (25)",
        "2. Anne + Chloé: 0 (19)",
    ]


def test_with_more_rounds_than_fit_across_the_result_gives_the_totals_alone(owner_client, club):
    evening = run.start(club, NAMES[:2], table_size=2)
    for _ in range(13):
        run.slip(*run.seat(evening, NAMES[:2]), (24, 20))
    assert texts(owner_client, evening, "print/", "tr")[1:] == ["1 Anne 312 26", "2 Bruno 260 0"]


@pytest.mark.parametrize(
    "page",
    ["room/", "print/", "message/", "rounds/1/print/", "rounds/1/print-slips/", "rounds/1/slips/"],
)
def test_names_and_titles_stay_text(owner_client, club, page):
    names = ("</textarea><b>Jo", '"><i>An & co')
    evening = run.start(club, names, table_size=2, title="<u>Kerst")
    run.slip(*run.seat(evening, names), (24, 20))
    html = owner_client.get(evening.get_absolute_url() + page).text
    for text in (*names, evening.title):
        assert text not in html
        assert text in unescape(html)
