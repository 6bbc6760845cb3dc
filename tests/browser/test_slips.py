"""Slips of the thumb, and another phone's doings, lose nothing."""

import pytest
from playwright.sync_api import expect

from games.ledger.writes import Write
from games.play import matches
from games.play.entering import Typed
from scoring.entries import Status
from tests.browser.table import (
    Thumb,
    lands,
    save_points,
    settled,
    stored_points,
    type_points,
)
from tests.evenings import add_manche, play, state_of, url


@pytest.fixture
def match(club):
    return play(club, manches=[(7, 4)])


@pytest.fixture
def page(owners_phone, match):
    page = owners_phone(plain=True)
    page.goto(url("match", match))
    return page


def test_finishing_asks_about_a_manche_that_is_still_in_the_form(page, match):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    type_points(page, 2, 9)
    Thumb(page).press("Finish")
    Thumb(page).save()
    lands(page, 9, 13)
    assert len(asked) == 1
    assert state_of(match).status is Status.PLAYING


def test_a_draft_outlives_a_finish_on_another_phone(page, match, club):
    type_points(page, 2, 9)
    matches.finish(club, Write(), match=match)
    expect(page.locator("#left-over b")).to_have_text("Anne 2, Bruno 9")
    Thumb(page).press("Save")
    expect(page.locator("#do-rematch")).to_be_hidden()
    Thumb(page).press("Add it to this match")
    lands(page, 9, 13)


def test_undo_names_its_target_and_waits_out_a_refusal(page):
    expect(page.locator("#undone")).to_have_text("manche 1")
    Thumb(page).press("Moves", role="link")
    Thumb(page).tap("#typing summary")
    page.locator("#text").fill("nonsense")
    Thumb(page).save()
    expect(page.get_by_text("This entry is not saved yet.")).to_be_visible()
    expect(page.locator("#undo-button")).to_be_disabled()


def test_an_undo_that_fails_holds_what_was_saved_after_it(page, match):
    save_points(page, 6, 5)
    lands(page, 13, 9)
    page.context.set_offline(True)
    Thumb(page).press("Undo")
    Thumb(page).press("Finish")
    expect(page.locator("#waiting li")).to_have_text(["Undo: manche 2", "Finish"])
    add_manche(match, (3, 8))
    page.context.set_offline(False)
    expect(page.locator("#trouble")).to_contain_text("nothing was undone")
    assert state_of(match).status is Status.PLAYING
    Thumb(page).press("Send the others all the same")
    expect(page.locator("#now")).to_have_text("Bruno wins")
    settled(page)
    assert state_of(match).status is Status.FINISHED


def test_taps_that_come_before_the_script_are_kept(owners_phone, match):
    page, held = owners_phone(plain=True), []
    page.route("**/bundled/screen.js", lambda route, _request: held.append(route))
    page.goto(url("match", match) + "?way=count", wait_until="commit")
    Thumb(page).give(most_cards=0, rest=1)
    held[0].continue_()
    expect(page.locator("#count .preview b")).to_have_text(["2", "9"])


def test_a_slow_save_says_that_it_is_saving(page, match):
    held = []
    page.route("**/save/", lambda route, _request: held.append(route))
    save_points(page, 3, 8)
    expect(page.locator("#sheet").get_by_text("not sent")).to_be_visible()
    held[0].continue_()
    lands(page, 10, 12)
    expect(page.locator(".unsent")).to_have_count(0)
    assert stored_points(match) == [(7, 4), (3, 8)]


def test_moves_can_be_played_from_the_keyboard(page, match):
    add_manche(match, Typed("table: 5♣ K♦ 2♠ 9♥"))
    page.goto(url("match", match) + "?way=moves")
    page.locator('#played [value="QS"]').focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#tapped .listed .take")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".so-far")).to_contain_text("K♠\ufe0e takes K♦\ufe0e")
    expect(page.locator("#played:focus")).to_have_count(1)
