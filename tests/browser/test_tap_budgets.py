"""Each job, by its shortest way, within the taps that docs/scoring.md promises."""

import random

import pytest
from playwright.sync_api import expect

from games.models import Match
from scoring.rules import CLASSIC, FLEMISH
from scoring.simulation import simulate_log
from tests.browser.table import Thumb, lands, settled, shows_totals, stored_points
from tests.evenings import play, state_of, url

SIX = ["Anne", "Bruno", "Chloé", "Dirk", "Els", "Fons"]


def at(phone, match, way=""):
    phone.goto(url("match", match) + (way and f"?way={way}"))
    return Thumb(phone)


def test_a_new_match_takes_two_taps_one_a_player_and_one_for_partners(phone, club):
    play(club, SIX, finish=True, manches=[(2, 2, 2, 2, 2, 1)])
    phone.goto(club.get_absolute_url())
    thumb = Thumb(phone)
    thumb.tap('main a[href$="/matches/new/"]')
    phone.wait_for_url("**/new/")
    for name in ("Dirk", "Anne", "Els", "Bruno"):
        thumb.press(name)
    thumb.press("Partners", role="radio")
    thumb.press("Start")
    expect(phone.locator(".totals .name")).to_have_text(["Dirk + Els", "Anne + Bruno"])
    assert thumb.taps <= 2 + 4 + 1, thumb.scrolls


def test_a_count_of_two_sides_takes_six_taps_and_one_a_wip(phone, club):
    match = play(club)
    thumb = at(phone, match)
    thumb.give(most_cards=0, owner_10D=0, owner_AS=0, owner_AC=0, rest=1)
    thumb.press("One more wip for Bruno")
    expect(phone.locator("#count .preview b")).to_have_text(["6", "6"])
    thumb.save()
    lands(phone, 6, 6)
    assert thumb.taps <= 6 + 1, thumb.scrolls


def test_a_count_of_four_sides_takes_nine_taps_and_one_a_wip(phone, club):
    thumb = at(phone, play(club, SIX[:4]))
    thumb.give(most_cards=3, most_suit=1, owner_10D=2, owner_2H=3)
    thumb.give(owner_AS=0, owner_AH=3, owner_AD=0, owner_AC=1)
    thumb.press("One more wip for Dirk")
    thumb.save()
    shows_totals(phone, 2, 3, 2, 5)
    assert thumb.taps <= 9 + 1, thumb.scrolls


def test_a_count_of_six_sides_takes_nine_taps_a_scroll_and_one_a_tied_side(phone, club):
    match = play(club, SIX)
    thumb = at(phone, match)
    thumb.give(most_cards=0, owner_AD=0, most_suit=1, owner_AC=1, owner_10D=2, owner_2H=3)
    thumb.give(owner_AS=4, owner_AH=5, most_cards=5)
    thumb.save()
    lands(phone, 1, 3, 2, 1, 1, 1)
    assert thumb.taps <= 9 + 1 + 1, thumb.scrolls


def test_piles_take_a_tap_a_card_one_to_change_side_and_one_to_save(phone, club):
    match = play(club, SIX[:3])
    thumb = at(phone, match, "piles")
    for code in ("AS", "AH"):
        thumb.tap(f'#piles [value="{code}"]')
    thumb.tap('[name=showing][value="1"]')
    expect(phone.locator('.pile.side-1 [data-owner="An"]')).to_have_count(2)
    for code in ("10D", "10S"):
        thumb.tap(f'#piles [value="{code}"]')
    thumb.save()
    lands(phone, 2, 2, 7)
    assert thumb.taps <= 4 + 1 + 1, thumb.scrolls


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_wips_under_piles_take_one_scroll_and_a_tap_each(phone, club, sides):
    thumb = at(phone, play(club, SIX[:sides]), "piles")
    for name in SIX[:sides]:
        thumb.press(f"One more wip for {name}")
    assert thumb.taps <= sides + 1, thumb.scrolls


def test_a_whole_manche_takes_two_taps_a_move(phone, club):
    match = play(club)
    log = simulate_log(random.Random(3), 1, state_of(match).seating, CLASSIC)
    thumb = at(phone, match, "moves")
    thumb.open_table(log.table)
    for move in log.moves:
        thumb.move(move)
    expect(phone.locator("#now")).to_contain_text("Manche 2")
    settled(phone)
    assert state_of(match).manches[0].entry.moves == log.moves
    assert (len(log.moves), thumb.taps) == (48, 4 + 2 * 48), thumb.scrolls


@pytest.mark.parametrize(("players", "moves"), [(5, "sums"), (6, "doubles")])
def test_sums_and_doubles_can_be_tapped_on_the_table(phone, club, players, moves):
    match = play(club, SIX[:players], rules=FLEMISH.changed({"moves": moves}))
    thumb = at(phone, match, "moves")
    for code in ("5C", "3D", "8S", "4H"):
        thumb.tap(f'#opening [value="{code}"]')
    thumb.tap('#played [value="4S"]')
    thumb.tap('[name=targets][value="4H"]')
    phone.get_by_label("Announced total").fill("8" if moves == "sums" else "4")
    thumb.press("Build")
    settled(phone)
    thumb.tap('#played [value="8D"]')
    thumb.tap("#tapped .listed .take >> nth=0")
    settled(phone)
    build, capture = state_of(match).open_log.moves
    assert (build.total, len(capture.targets)) == ((8, 4) if moves == "sums" else (4, 3))


def test_undo_finish_and_rematch_take_one_tap_each(phone, club):
    match = play(club, manches=[(7, 4), (3, 8)])
    thumb = at(phone, match)
    thumb.press("Undo")
    shows_totals(phone, 7, 4)
    thumb.press("Finish")
    expect(phone.locator("#now")).to_have_text("Anne wins")
    thumb.press("Undo")
    expect(phone.locator("#now")).to_contain_text("Manche 2")
    thumb.press("Rematch")
    lands(phone, 0, 0)
    assert thumb.taps == 4, thumb.scrolls
    assert stored_points(match) == [(7, 4)]
    assert list(Match.objects.order_by("pk").values_list("status", flat=True)) == [
        "finished",
        "playing",
    ]
    assert phone.url.endswith(url("match", match.rematches.get()))


def test_a_move_and_a_count_need_no_script(owners_phone, club):
    match = play(club)
    thumb = at(owners_phone(java_script_enabled=False), match)
    thumb.press("Moves", role="link")
    for code in ("5C", "KD", "2S", "9H"):
        thumb.tap(f'#opening [value="{code}"]')
    thumb.tap("#opening button")
    thumb.tap('#played [value="KS"]')
    thumb.tap("#tapped .listed .take")
    expect(thumb.page.locator(".position")).to_contain_text("Bruno to play")
    thumb.press("Count", role="link")
    thumb.give(most_cards=0, rest=1)
    thumb.press("Check")
    expect(thumb.page.locator("#count .preview b")).to_have_text(["2", "9"])
    thumb.press("Save")
    shows_totals(thumb.page, 2, 9)
