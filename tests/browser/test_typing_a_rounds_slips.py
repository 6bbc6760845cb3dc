import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.evenings import rounds
from games.ledger.writes import Write
from tests import club_evenings as run
from tests.browser.table import Thumb
from tests.club_evenings import NAMES
from tests.evenings import state_of

LINEUPS = NAMES[:4], NAMES[4:8], NAMES[8:11]
SLIPS = [(20, 12, 8, 4), (11, 12, 13, 14), (21, 14, 9)]
SUBMIT_TWICE = """() => {
    const again = () => setTimeout(() => slips.requestSubmit());
    slips.addEventListener("submit", again, { once: true });
}"""


@pytest.fixture
def evening(club):
    evening = run.start(club, NAMES[:11])
    run.seat(evening, *LINEUPS)
    return evening


@pytest.fixture
def page(owners_phone, evening):
    page = owners_phone(service_workers="block")
    page.goto(f"{evening.get_absolute_url()}rounds/1/slips/")
    return page


def type_in(page, *slips):
    page.keyboard.type("\n".join(str(total) for slip in slips for total in slip))


def typed(page):
    return [box.input_value() for box in page.locator("[data-saved]").all() if box.input_value()]


def totals(evening):
    return [state_of(match).totals for match in run.tables(evening)]


def test_a_round_takes_the_typing_and_enter(page, evening):
    assert page.locator("[data-saved]:not([inputmode=numeric])").count() == 0
    type_in(page, *SLIPS)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**{evening.get_absolute_url()}")
    assert totals(evening) == SLIPS


def test_or_one_tap_which_saves_once_when_doubled_and_leaves_no_draft(page, evening, club):
    thumb = Thumb(page)
    type_in(page, SLIPS[0])
    page.evaluate(SUBMIT_TWICE)
    thumb.press("Save the slips")
    page.wait_for_url(f"**{evening.get_absolute_url()}")
    assert thumb.taps == 1
    assert club.revisions.filter(action="totals").count() == 1
    run.slip(run.tables(evening)[0], SLIPS[1])
    page.go_back()
    expect(page.locator("[name=total-1-0]")).to_have_value("11")
    expect(page.locator("[name=total-2-0]")).to_be_focused()
    expect(page.locator("#restored")).to_be_hidden()


def test_nothing_is_lost_on_reload_back_a_lost_network_or_a_refusal(page, evening):
    type_in(page, SLIPS[0], (11, 12))
    everything = ["20", "12", "8", "4", "11", "12"]
    page.reload()
    assert typed(page) == everything
    expect(page.locator("[name=total-2-2]")).to_be_focused()
    page.click(".back a")
    page.go_back()
    expect(page.locator("#restored")).to_be_visible()
    page.route("**/slips/", lambda route: route.abort())
    page.click("text=Save the slips")
    expect(page.locator("#unsaved")).to_be_visible()
    page.unroute_all()
    page.click("text=Save the slips")
    expect(page.locator("#total-2-2-error")).to_be_in_viewport()
    expect(page.locator("[name=total-2-2]")).to_be_focused()
    assert totals(evening) == [SLIPS[0], None, None]
    page.reload()
    assert typed(page) == everything


def test_a_draft_meets_what_changed_while_the_page_was_closed(page, evening, club):
    type_in(page, *SLIPS)
    tables = {1: run.ids(club, LINEUPS[0]), 2: run.ids(club, LINEUPS[1][::-1])}
    replaced = evening.rounds.get().pk
    rounds.seat_by_hand(club, Write(), evening=evening, number=1, tables=tables, instead=replaced)
    run.play(run.tables(evening)[0], (5, 3, 2, 1))
    page.reload()
    page.click("text=Save the slips")
    expect(page.locator("#asked-1")).to_contain_text("entered from a phone")
    expect(page.locator("#asked-2")).to_contain_text("other players")
    expect(page.locator(".error")).to_contain_text("Inès 21 · Jef 14 · Katrien 9")
    assert Axe().run(page).response["violations"] == []
    page.locator("[data-table='1']").get_by_label("Leave the table as it is").check()
    page.locator("[data-table='2']").get_by_label("Save the totals in these boxes").check()
    page.click("text=Save the slips")
    page.wait_for_url(f"**{evening.get_absolute_url()}")
    assert totals(evening) == [None, SLIPS[1]]
