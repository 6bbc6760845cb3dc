"""What a tap will do is in view before it is made, and what is rarely needed is not."""

from datetime import date

from playwright.sync_api import expect

from games.models import Match
from games.play.entering import Typed
from scoring.rules import End, Until
from tests.browser.table import Thumb, lands, settled
from tests.evenings import play, state_of, url


def manche_url(name, match):
    return url(name, match, state_of(match).manches[0].key)


def test_a_restored_correction_shows_its_own_points(phone, club):
    match = play(club, manches=[(7, 4)])
    phone.goto(manche_url("manche-correct", match))
    phone.get_by_role("textbox", name="Anne").fill("2")
    phone.get_by_role("textbox", name="Bruno").fill("9")
    phone.reload()
    expect(phone.locator("#preview b")).to_have_text(["2", "9"])


def test_an_older_draft_does_not_cover_the_mends(phone, club):
    match = play(club, manches=[Typed("table: 5C KD 2S 9H\n4C")])
    phone.goto(manche_url("manche-correct", match))
    phone.locator("#text").fill("table: 5C KD 2S 9H\n4D")
    phone.goto(manche_url("manche-mend", match) + "?at=0&do=replace&line=4S")
    phone.get_by_role("link", name="Change the opening cards or the dealer").click()
    phone.wait_for_url("**/?draft=*")
    assert "4♠" in phone.locator("#text").input_value()


def test_the_other_tabs_warn_once_a_move_is_logged(phone, club):
    match = play(club, manches=[Typed("table: 5C KD 2S 9H")])
    warning = phone.locator("#count").get_by_text("loses its logged moves")
    thumb = Thumb(phone)
    phone.goto(url("match", match))
    thumb.tap("#tab-count")
    expect(warning).to_be_hidden()
    thumb.tap("#tab-moves")
    thumb.tap('#played [value="4C"]')
    thumb.tap("#tapped [value=trail]")
    settled(phone)
    thumb.tap("#tab-count")
    expect(warning).to_be_visible()


def test_the_question_about_reopening_takes_the_place_of_save(phone, club):
    match = play(club, manches=[(7, 4)], end=End(Until.POINTS, 7))
    phone.goto(url("match-details", match))
    phone.locator("[name=target]").fill("21")
    phone.get_by_role("button", name="Save", exact=True).tap()
    expect(phone.get_by_role("button", name="keep the match finished")).to_be_in_viewport()
    expect(phone.get_by_role("button", name="Save", exact=True)).not_to_be_in_viewport()


def test_one_tap_dates_a_rematch_now(phone, club):
    phone.goto(url("match", play(club, manches=[(7, 4)], played=date(2020, 1, 1))))
    expect(phone.get_by_role("button", name="Rematch, dated 1 Jan 2020")).to_be_visible()
    Thumb(phone).press("Rematch now")
    lands(phone, 0, 0)
    assert Match.objects.latest("pk").day.year > 2020


def test_rare_links_are_one_tap_away(phone, club):
    phone.goto(url("match", play(club, manches=[(7, 4)], finish=True)))
    names = ("Change the details", "History of changes", "Link to watch", "Rules", "Reopen")
    rare = [phone.locator("#more").get_by_text(name, exact=True) for name in names]
    expect(phone.get_by_role("link", name="Scoreboard")).to_be_visible()
    for control in rare:
        expect(control).to_be_hidden()
    phone.locator("#more").get_by_text("More", exact=True).tap()
    for control in rare:
        expect(control).to_be_visible()


def test_a_correction_survives_a_change_of_language_at_its_question(phone, club):
    match = play(club, manches=[(7, 4)], end=End(Until.POINTS, 7))
    phone.goto(manche_url("manche-correct", match))
    phone.get_by_role("textbox", name="Anne").fill("6")
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_role("button", name="keep the match finished")).to_be_visible()
    phone.wait_for_load_state()
    phone.get_by_role("link", name="Nederlands").click()
    expect(phone.locator("html")).to_have_attribute("lang", "nl")
    expect(phone.get_by_role("textbox", name="Anne")).to_have_value("6")
