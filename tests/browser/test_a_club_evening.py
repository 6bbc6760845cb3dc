"""Fourteen players and three rounds, from the secretary's phone and one table's."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from games.evenings import planning
from games.models import Player
from scoring.names import fold
from tests import club_evenings as run
from tests.browser.table import Thumb, all_sent, save_points, shows_totals
from tests.club_evenings import NAMES

DRAWS = [
    ["Jef Dirk Griet Chloé", "Fien Hugo Noémie Inès", "Els Katrien Bruno", "Anne Loïc Mehdi"],
    ["Inès Bruno Anne Jef", "Mehdi Els Noémie Dirk", "Griet Zoé Hugo Katrien", "Fien Chloé Loïc"],
    ["Els Loïc Inès Griet", "Katrien Dirk Fien Anne", "Bruno Chloé Mehdi", "Jef Noémie Zoé"],
]
# Four such manches give 20, 12, 8 and 4; or 24, 12 and 8, of which three quarters count.
MANCHE = {4: (5, 3, 2, 1), 3: (6, 3, 2)}
RESULT = [
    "1 Els 50 3.5",  # 18 + 12 + 20
    "2 Fien 42 2.5",  # 16 + 18 + 8
    "3 Bruno 36 1.5",  # 6 + 12 + 18
    "4 Jef 35.3 2",  # 20 + 4 + 11¼
    "5 Katrien 33 2",  # 9 + 4 + 20
    "6 Griet 32 2",  # 8 + 20 + 4
    "6 Inès 32 2",  # 4 + 20 + 8
    "6 Mehdi 32 2",  # 6 + 20 + 6
    "9 Noémie 31.8 1.5",  # 8 + 8 + 15¾
    "10 Anne 30 1.5",  # 18 + 8 + 4
    "11 Dirk 28 0",  # 12 + 4 + 12
    "12 Loïc 27 0",  # 9 + 6 + 12
    "13 Hugo 24 1",  # 16 + 8, and gone
    "14 Chloé 22 0",  # 4 + 9 + 9
    "15 Zoé guest 18.8 0",  # late, 12 + 6¾
]


@pytest.fixture
def players(club, monkeypatch):
    monkeypatch.setattr(planning.secrets, "randbits", lambda _bits: 1)
    Player.objects.bulk_create(Player(club=club, name=name, folded=fold(name)) for name in NAMES)


@contextmanager
def within(taps, page):
    thumb = Thumb(page)
    yield thumb
    assert thumb.taps <= taps, thumb.scrolls


def shows_round(page, number):
    expect(page.get_by_role("heading", name=f"Round {number} of 3")).to_be_visible()
    tables = page.locator(".tables li").all()
    seated = [" ".join(table.locator(".score > span").all_inner_texts()) for table in tables]
    assert seated == DRAWS[number - 1]


def score_on_the_phone(page, number, table, seats):
    expect(page.locator("#title")).to_have_text(f"Round {number} · Table {table}")
    for played in range(1, 5):
        save_points(page, *MANCHE[seats])
        shows_totals(page, *(played * points for points in MANCHE[seats]))


def others_play(evening, *numbers):
    for match in run.tables(evening):
        if match.table in numbers:
            run.play(match, *[MANCHE[match.seats.count()]] * 4)


def hand_in(secretary, table, totals):
    with within(1, secretary) as thumb:
        thumb.press("Enter slips", "link")
    expect(secretary.locator(f'[data-table="{table}"] input[inputmode]').first).to_be_focused()
    secretary.wait_for_load_state()
    for at, total in enumerate(totals):
        secretary.keyboard.type(f"\n{total}" if at else str(total))
    with within(1, secretary) as thumb:
        thumb.press("Save the slips")
    expect(secretary.locator(f"#table-{table}")).to_contain_text("From a slip")


def test_an_evening_keeps_its_budgets_and_comes_out_as_worked_by_hand(
    club, players, phone, new_phone, live_server
):
    secretary, table = phone, new_phone()
    secretary.goto("/c/kroon/")
    with within(4 + 14, secretary) as thumb:
        thumb.press("New evening")
        for name in NAMES[:14]:
            thumb.press(name, "checkbox")
        thumb.press("Draw round 1")
    shows_round(secretary, 1)
    evening = club.evenings.get()

    secretary.get_by_role("link", name="QR code").tap()
    table.goto(secretary.locator(".address").inner_text())
    secretary.get_by_role("button", name="Done").tap()
    with within(1, table) as thumb:
        thumb.press("Anne")
    score_on_the_phone(table, 1, 4, seats=3)
    all_sent(table)
    others_play(evening, 1, 3)
    secretary.reload()
    hand_in(secretary, 2, (16, 16, 8, 4))

    secretary.get_by_role("link", name="Who is here").tap()
    secretary.get_by_label("Search, or type a new name").fill("Zoé")
    secretary.get_by_role("button", name="Add as a guest").tap()
    secretary.get_by_role("button", name="Save").tap()
    expect(secretary.get_by_text("Joining in the next round: Zoé.")).to_be_visible()
    with within(1, secretary) as thumb:
        thumb.press("Draw round 2")
    shows_round(secretary, 2)

    with within(1, table) as thumb:
        thumb.press("Your next table")
    expect(table.locator("#title")).to_have_text("Round 2 · Table 1")
    table.wait_for_load_state("networkidle")
    table.context.set_offline(True)
    score_on_the_phone(table, 2, 1, seats=4)
    others_play(evening, 3, 4)
    assert not run.tables(evening)[0].manches.exists()
    table.context.set_offline(False)
    all_sent(table)
    expect(secretary.locator("#table-1")).to_contain_text("Finished")
    hand_in(secretary, 2, (20, 12, 8, 4))

    secretary.get_by_role("link", name="Who is here").tap()
    secretary.get_by_role("checkbox", name="Hugo").tap()
    secretary.get_by_role("button", name="Save").tap()
    with within(1, table) as thumb:
        thumb.press("Your next table")
    expect(table.get_by_text("The next round has not been drawn yet")).to_be_visible()
    with within(1, secretary) as thumb:
        thumb.press("Draw round 3")
    shows_round(secretary, 3)
    score_on_the_phone(table, 3, 2, seats=4)
    all_sent(table)
    others_play(evening, 1, 3)
    secretary.reload()
    hand_in(secretary, 4, (21, 15, 9))
    with within(1, secretary) as thumb:
        thumb.press("Close the evening")
    expect(secretary.get_by_role("heading", name="Result")).to_be_visible()

    secretary.locator("#table-4").tap()
    secretary.get_by_text("Correct the totals").tap()
    secretary.get_by_label("Jef").fill("15")
    secretary.get_by_label("Noémie").fill("21")
    secretary.get_by_role("button", name="Save", exact=True).tap()
    shows_totals(secretary, 15, 21, 9)
    secretary.goto(evening.get_absolute_url())
    rows = secretary.locator("tbody tr").all_inner_texts()
    assert [" ".join(row.split()) for row in rows] == RESULT

    with within(1, secretary) as thumb, secretary.expect_download() as download:
        thumb.press("CSV", "link")
    assert "Els" in download.value.path().read_text(encoding="utf-8-sig")
    with within(1, secretary) as thumb:
        thumb.press("As a message", "link")
    assert "Els" in secretary.locator("#result").input_value()


def test_ticks_and_new_names_outlast_a_reload_and_a_search(club, players, phone):
    phone.goto("/c/kroon/evenings/new/")
    find = phone.get_by_label("Search, or type a new name")
    for typed in ("chloe", "Wout", "Ann"):
        find.fill(typed)
        find.press("Enter")
    expect(phone.locator(".ticks label:visible")).to_have_text(["Anne"])
    phone.get_by_role("checkbox", name="Anne").tap()
    expect(find).to_have_value("")
    phone.reload()
    expect(phone.locator(".ticks label:has(:checked)")).to_have_text(["Wout", "Anne", "Chloé"])
    find.fill("Rita")
    phone.get_by_role("button", name="Draw round 1").tap()
    expect(phone.locator("#count")).to_have_text("Ticked: 4")
    phone.get_by_role("button", name="Draw round 1").tap()
    expect(phone.locator("#table-1 .score")).to_have_count(4)


def test_tapping_names_sets_the_tables_by_hand(club, phone):
    evening = run.start(club, NAMES[:5], table_size=2)
    phone.goto(f"{evening.get_absolute_url()}rounds/1/seat/")
    for name in ("Els", "Anne", "Anne", "Bruno", "Anne", "Dirk"):
        phone.get_by_text(name, exact=True).tap()
    phone.get_by_role("button", name="Save").tap()
    expect(phone.locator(".tables .score > span")).to_have_text(["Bruno", "Els", "Anne", "Dirk"])
    expect(phone.get_by_text("Sitting out: Chloé")).to_be_visible()
