"""Chromium, without what an old phone lacks or a strict one refuses."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    Thumb,
    lands,
    save_points,
    seat,
    settled,
    shows_totals,
    stored_points,
)
from tests.evenings import play, state_of, url

AS_IOS_15 = "delete AbortSignal.timeout; delete HTMLFormElement.prototype.requestSubmit"
REFUSALS = {
    "full": """Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError") }""",
    "forbidden": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("", "SecurityError") } })""",
}


def test_saves_land_without_what_ios_15_lacks(phone, club):
    match, thumb = play(club), Thumb(phone)
    phone.add_init_script(AS_IOS_15)
    phone.goto(url("match", match))
    assert phone.evaluate("[AbortSignal.timeout, count.requestSubmit]") == [None, None]
    thumb.give(most_cards=0, rest=1)
    thumb.save()
    thumb.press("Moves", role="link")
    thumb.open_table(["5C", "KD", "2S", "9H"])
    thumb.trail("4C")
    lands(phone, 2, 9)
    assert stored_points(match) == [(2, 9), None]
    assert len(state_of(match).open_log.moves) == 1


def test_an_older_browser_keeps_the_plain_forms(phone, club):
    thumb = Thumb(phone)
    phone.add_init_script("delete window.structuredClone")
    phone.goto(f"{club.get_absolute_url()}matches/new/")
    seat(phone, "Anne", "Bruno")
    with phone.expect_navigation():
        thumb.press("Start")
    phone.get_by_role("textbox", name="Wips, Anne").fill("1")
    thumb.give(most_cards=0, rest=1)
    with phone.expect_navigation():
        thumb.press("Check")
    expect(phone.locator("#count .preview b")).to_have_text(["3", "9"])
    with phone.expect_navigation():
        thumb.press("Save")
    shows_totals(phone, 3, 9)
    with phone.expect_navigation():
        thumb.press("Moves", role="link")
    for code in ("5C", "KD", "2S", "9H"):
        thumb.tap(f'#opening [value="{code}"]')
    with phone.expect_navigation():
        thumb.tap("#opening button")
    thumb.trail("4C")
    expect(phone.locator(".position")).to_contain_text("Anne to play")
    assert stored_points(club.matches.get()) == [(3, 9), None]
    phone.goto("/play/")
    expect(phone.get_by_text("This page needs JavaScript, in Safari 15.4")).to_be_visible()


@pytest.mark.parametrize("refusal", REFUSALS)
def test_without_storage_nothing_is_called_safe_and_saves_still_land(phone, club, refusal):
    match = play(club)
    warning = phone.get_by_text("This browser refuses to store anything.").locator("visible=true")
    phone.add_init_script(REFUSALS[refusal])
    phone.goto(url("match", match))
    phone.context.set_offline(True)
    save_points(phone, 7, 4)
    shows_totals(phone, 7, 4)
    expect(warning).to_be_in_viewport()
    expect(phone.get_by_text("Kept in this browser.")).to_have_count(0)
    phone.context.set_offline(False)
    settled(phone)
    assert stored_points(match) == [(7, 4)]

    phone.goto("/play/")
    seat(phone, "Anne", "Bruno")
    Thumb(phone).press("Start")
    save_points(phone, 3, 8)
    shows_totals(phone, 3, 8)
    expect(warning.first).to_be_in_viewport()
    expect(phone.get_by_text("Kept in this browser.")).to_have_count(0)


def test_lasting_storage_is_asked_for_once_a_save_has_to_wait(phone, club):
    phone.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    phone.goto(url("match", play(club)))
    assert phone.evaluate("asked") == 0
    phone.context.set_offline(True)
    save_points(phone, 7, 4)
    expect(phone.get_by_text("Safari clears a site")).to_be_visible()
    assert phone.evaluate("asked") == 1
