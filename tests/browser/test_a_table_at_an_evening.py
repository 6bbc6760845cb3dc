"""A table's phone through an evening, on a hall's network that comes and goes."""

import pytest
from playwright.sync_api import expect

from games.models import LateSave
from tests import club_evenings as evenings
from tests.browser.conftest import PLAIN_HOST
from tests.browser.table import (
    Thumb,
    all_sent,
    kept_for_offline,
    lands,
    save_points,
    shows_totals,
    stored_points,
)
from tests.evenings import play, state_of, url
from tests.table_phones import at, code_of, redraw


@pytest.fixture
def evening(live_server, club):
    return evenings.start(club, evenings.NAMES[:4], table_size=2)


@pytest.fixture
def table(evening):
    return evenings.seat(evening, ("Anne", "Bruno"), ("Chloé", "Dirk"))[0]


@pytest.fixture
def annes_phone(live_server, new_phone, evening, table):
    def scan(*, plain=True, **options):
        base = live_server.url.replace("localhost", PLAIN_HOST) if plain else live_server.url
        page = new_phone(base_url=base, **options)
        page.goto(code_of(evening))
        thumb = Thumb(page)
        page.get_by_role("button", name="Anne").tap() if options else thumb.press("Anne")
        expect(page.locator("h1")).to_have_text("Round 1 · Table 1")
        assert thumb.taps <= 1
        return page

    return scan


def next_round(evening):
    evenings.seat(evening, ("Chloé", "Bruno"), ("Dirk", "Anne"))


def test_one_tap_waits_for_the_draw_and_opens_the_next_match(annes_phone, evening):
    page = annes_phone()
    thumb = Thumb(page)
    thumb.press("Your next table")
    expect(page.locator("#news")).to_contain_text("has not been drawn yet")

    page.context.set_offline(True)
    expect(page.get_by_text("needs the network")).to_be_visible()
    next_round(evening)
    page.context.set_offline(False)

    expect(page.locator("h1")).to_have_text("Round 2 · Table 2")
    assert thumb.taps == 1
    page.go_back()
    expect(page.locator("h1")).to_have_text("Round 1 · Table 1")


def test_it_works_without_a_script(annes_phone, evening):
    page = annes_phone(java_script_enabled=False)
    next_round(evening)
    page.get_by_role("button", name="Your next table").tap()
    expect(page.locator("h1")).to_have_text("Round 2 · Table 2")


def test_an_offline_table_scores_and_is_told_what_needs_the_network(annes_phone, evening, table):
    page = annes_phone()
    page.context.set_offline(True)
    for _ in range(4):
        save_points(page, 7, 4)
    next_round(evening)
    Thumb(page).press("Your next table")
    expect(page.get_by_text("needs the network")).to_be_visible()
    expect(page.locator("#now")).to_have_text("Anne wins")

    page.context.set_offline(False)
    lands(page, 28, 16)
    Thumb(page).press("Your next table")

    expect(page.locator("h1")).to_have_text("Round 2 · Table 2")
    assert stored_points(table) == [(7, 4)] * 4


def test_the_address_of_the_next_table_opens_the_last_one_offline(annes_phone, club, evening):
    page = annes_phone(plain=False)
    kept_for_offline(page, club.get_absolute_url())
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    page.goto(at(evening, "evening-table"))
    expect(page.get_by_text("needs the network")).to_be_visible()
    expect(page.locator("h1")).to_have_text("Round 1 · Table 1")


@pytest.mark.parametrize(
    ("settle", "shown", "button"),
    [
        (lambda _, table: evenings.slip(table, (14, 30)), "Bruno wins", "Take the phone’s scores"),
        (lambda evening, _: evenings.close(evening), "Abandoned", "Take the phone’s scores"),
        (lambda evening, _: redraw(evening), "drawn again", "Take, and bring that draw back"),
    ],
    ids=["slip", "closing", "redraw"],
)
def test_a_late_queue_drains_and_the_secretary_takes_it(
    annes_phone, owners_phone, evening, table, settle, shown, button
):
    page = annes_phone()
    page.context.set_offline(True)
    save_points(page, 7, 4)
    save_points(page, 6, 5)
    Thumb(page).press("Finish")
    settle(evening, table)

    page.context.set_offline(False)
    all_sent(page)
    expect(page.locator("#now")).to_contain_text(shown)
    expect(page.get_by_text("wait for the secretary").locator("visible=true").first).to_be_visible()
    expect(page.locator("#trouble")).to_have_text("")
    assert LateSave.objects.filter(waiting=True).count() == 1

    secretary = owners_phone()
    secretary.goto(at(evening, "evening-late"))
    expect(secretary.locator(".scores").last).to_contain_text("7 + 6 = 13")
    secretary.get_by_role("button", name=button).dblclick()
    expect(secretary.get_by_text("Nothing waits")).to_be_visible()

    shows_totals(page, 13, 9)
    expect(page.locator("#now")).to_have_text("Anne wins")
    expect(page.locator("#turn")).not_to_contain_text("wait for the secretary")
    assert (stored_points(table), state_of(table).status) == ([(7, 4), (6, 5)], "finished")


def test_totals_show_and_are_undone_without_a_network(phone, club):
    match = play(club, manches=[(7, 4)])
    phone.goto(url("match", match))
    evenings.slip(match, (14, 31))
    shows_totals(phone, 14, 31)
    expect(phone.locator("#now")).to_have_text("Bruno wins")
    expect(phone.locator("form[data-entry], .line")).to_have_count(0)

    phone.context.set_offline(True)
    Thumb(phone).tap("#undo-button")
    shows_totals(phone, 7, 4)
    phone.context.set_offline(False)
    lands(phone, 7, 4)
    assert state_of(match).totals is None
