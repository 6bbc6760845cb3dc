"""A 429, from Wippen or from a proxy before it, loses nothing."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import lands, save_points, stored_points
from tests.evenings import play, url
from wippen_site.serving.allowances import Allowances


def test_a_save_that_is_told_to_come_back_waits_and_lands(owners_phone, club):
    page, match = owners_phone(plain=True), play(club)
    page.goto(url("match", match))
    page.route("**/save/", lambda route: route.fulfill(status=429, headers={"Retry-After": "2"}))
    save_points(page, 7, 4)
    expect(page.locator("#live")).to_have_attribute("data-queue", "offline")
    page.unroute("**/save/")
    lands(page, 7, 4)
    assert stored_points(match) == [(7, 4)]


def test_a_refused_record_is_sent_again_with_one_tap(new_phone, live_server, db, monkeypatch):
    page = new_phone(base_url=live_server.url)
    page.goto("/score/")
    page.locator("#record").fill("players: Anne, Bruno\npoints Anne: 7\npoints Bruno: 4")
    with monkeypatch.context() as spent:
        # Django's test server marks nobody as a stranger.
        spent.setattr("wippen_site.middleware.strangers.STRANGER", "SERVER_NAME")
        spent.setattr(Allowances, "spend", lambda *_: 4)
        page.locator("form:has(#record) button").first.click()
        expect(page.get_by_text("Try again in 4 seconds.")).to_be_visible()
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Send again").click()
    expect(page.locator("#record")).to_have_value(
        "players: Anne, Bruno\npoints Anne: 7\npoints Bruno: 4"
    )
