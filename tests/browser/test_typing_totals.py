"""A slip is typed with the number pad alone."""

from playwright.sync_api import expect

from scoring.rules import End, Until
from tests.evenings import play, state_of, url


def type_slip(phone, match, *totals):
    phone.goto(url("match-totals", match))
    expect(phone.get_by_role("textbox", name="Anne")).to_be_focused()
    phone.keyboard.type("".join(f"{total}\n" for total in totals))


def test_enter_goes_from_box_to_box_and_then_saves(phone, club):
    match = play(club, ("Anne", "Bruno", "Cis"))
    type_slip(phone, match, 21, 15, 9)
    phone.wait_for_url(f"**{url('match', match)}")
    assert state_of(match).totals == (21, 15, 9)


def test_enter_in_a_box_accepts_no_warning(phone, club):
    match = play(club, end=End(Until.MANCHES, 4))
    type_slip(phone, match, 210, 15)
    expect(phone.get_by_role("alert")).to_contain_text("Anne has 210")
    phone.wait_for_load_state()
    phone.get_by_role("textbox", name="Bruno").press("Enter")
    expect(phone.get_by_role("button", name="Save anyway")).to_be_focused()
    assert state_of(match).totals is None


def test_six_totals_of_four_digits_stay_in_their_columns(phone, club):
    match = play(club, ("Anne", "Bruno", "Cis", "Dirk", "Els", "Fien"))
    type_slip(phone, match, *range(8880, 8886))
    expect(phone.locator(".totals b").last).to_have_text("8885")
    spills = "all => all.filter(one => one.scrollWidth > one.clientWidth).length"
    assert phone.locator(".totals li").evaluate_all(spills) == 0
