from random import Random

from playwright.sync_api import expect

from games.play.entering import Typed
from scoring.entries import Points
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import play, state_of, url


def open_manche(page, name, match):
    page.goto(url(name, match, state_of(match).manches[0].key))


def test_a_correction_shows_its_points_and_warnings_before_it_is_saved(phone, club):
    match = play(club, manches=[(7, 4)], finish=True)
    entered = state_of(match)
    open_manche(phone, "manche-correct", match)
    phone.get_by_role("textbox", name="Anne").fill("70")
    expect(phone.locator("#preview")).to_contain_text("The scores add up to 74")
    phone.get_by_role("button", name="Save anyway").click()
    phone.wait_for_url("**" + url("match", match))
    assert state_of(match).manches[0].entry == Points((70, 4))
    phone.goto(url("match-history", match))
    phone.get_by_role("button", name="Take back").click()
    expect(phone.get_by_text("Taken back: Manche 1 corrected")).to_be_visible()
    assert state_of(match) == entered


def test_the_preview_puts_away_old_problems_and_words_the_save_button(phone, club):
    open_manche(phone, "manche-correct", play(club, manches=[(7, 4)]))
    anne, save = phone.get_by_role("textbox", name="Anne"), phone.locator("#save-correction")
    anne.fill("x")
    save.click()
    expect(phone.locator(".fields .notice")).to_be_visible()
    phone.wait_for_load_state()
    anne.fill("70")
    expect(save).to_have_text("Save anyway")
    expect(phone.locator(".fields .notice")).to_be_hidden()
    anne.fill("7")
    expect(save).to_have_text("Save")


def test_a_move_and_the_one_that_it_upsets_are_mended_by_tapping(phone, club):
    match = play(club, manches=[Typed("table: 5C KD 2S 9H\n4C\n4D x 4C\n3H")])
    open_manche(phone, "manche-mend", match)
    phone.locator(".move-list button").first.click()
    phone.get_by_text("Another card was played").click()
    phone.get_by_role("radio", name="4 of spades").check()
    phone.get_by_role("button", name="4 of spades trails").click()
    expect(phone.get_by_role("alert")).to_contain_text("Move 2 no longer fits.")
    phone.get_by_role("button", name="4 of diamonds takes 4 of spades").click()
    phone.get_by_role("button", name="Save anyway").click()
    phone.wait_for_url("**" + url("match", match))
    assert [move.card.code for move in state_of(match).open_log.moves] == ["4S", "4D", "3H"]


def test_a_replay_steps_by_key_or_tap_with_its_buttons_in_one_place(phone, club):
    match = play(club, manches=[simulate_log(Random(4), 1, Seating.singles(2), CLASSIC)])
    open_manche(phone, "manche-replay", match)
    place = phone.locator("#step-on").bounding_box()
    for at in (1, 2, 3):
        phone.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(phone.locator(".progress")).to_contain_text(f"Move {at} of 48")
    phone.keyboard.press("ArrowLeft")
    expect(phone.locator(".progress")).to_contain_text("Move 2 of 48")
    phone.reload()
    expect(phone.locator(".progress")).to_contain_text("Move 2 of 48")
    assert phone.locator("#step-on").bounding_box() == place
