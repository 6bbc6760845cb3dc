"""The page, the drafts and the saves that wait agree, whatever another phone does meanwhile."""

import pytest
from playwright.sync_api import expect

from games.ledger.writes import Write
from games.models import Match
from games.play import matches
from games.play.entering import Typed
from scoring.rules import CLASSIC, End, Until
from scoring.seating import Seating
from tests.browser.table import (
    Thumb,
    all_sent,
    change_rules,
    lands,
    save_points,
    seat,
    settled,
    shows_totals,
    stored_points,
    type_points,
)
from tests.evenings import add_manche, play, state_of, url

TABLE = "table: 5C KD 2S 9H"
TWO_MOVES = Typed(f"{TABLE}\n4C\n7D")
FOUR = ["Anne", "Bruno", "Chloé", "Dirk"]


@pytest.fixture
def phone_at(owners_phone):
    def open_match(match, *, offline=False):
        page = owners_phone(plain=True)
        page.goto(url("match", match))
        page.context.set_offline(offline)
        return page

    return open_match


def logged(match):
    return [move.card.code for move in state_of(match).open_log.moves]


def evening():
    return [(match.status, stored_points(match)) for match in Match.objects.order_by("pk")]


@pytest.mark.parametrize("dropped", [[], [(7, 4)]], ids=["keep both", "keep the saved one"])
def test_a_manche_that_waited_leaves_another_phones_log_alone(phone_at, club, dropped):
    match = play(club)
    page = phone_at(match, offline=True)
    add_manche(match, TWO_MOVES)
    for points in (*dropped, (3, 8)):
        save_points(page, *points)
    page.context.set_offline(False)
    if dropped:
        expect(page.locator(".versions .points b")).to_have_text(["7", "4"])
        Thumb(page).press("Keep the saved one")
    expect(page.locator(".versions .points b")).to_have_text(["3", "8"])
    assert logged(match) == ["4C", "7D"]
    Thumb(page).press("Keep both: mine goes before the manche in play")
    lands(page, 3, 8)
    assert (stored_points(match), logged(match)) == ([(3, 8), None], ["4C", "7D"])


def test_switching_to_count_on_purpose_finishes_a_log(phone_at, club):
    match = play(club, manches=[TWO_MOVES])
    thumb = Thumb(phone_at(match))
    thumb.press("Count", role="link")
    thumb.give(most_cards=0, rest=1)
    thumb.save()
    lands(thumb.page, 2, 9)
    assert stored_points(match) == [(2, 9)]


def test_replacing_a_move_says_how_many_later_ones_go(phone_at, club):
    match = play(club, manches=[Typed(TABLE)])
    page = phone_at(match, offline=True)
    add_manche(match, Typed("4C\n7D\nQS"))
    Thumb(page).trail("4S")
    page.context.set_offline(False)
    expect(page.get_by_text("Replacing it drops 3 saved moves.")).to_be_visible()
    assert logged(match) == ["4C", "7D", "QS"]
    Thumb(page).press("Replace it with mine")
    settled(page)
    assert logged(match) == ["4S"]


def test_a_count_that_was_begun_stays_open_when_another_phone_saves_points(phone_at, club):
    match = play(club)
    page = phone_at(match)
    Thumb(page).give(most_cards=0, rest=1)
    add_manche(match, (2, 9))
    shows_totals(page, 2, 9)
    expect(page.locator("#overtaken")).to_be_in_viewport()
    expect(page.locator("#count :checked").locator("visible=true")).to_have_count(2)
    save_points(page, 2, 9)
    Thumb(page).press("Keep the saved one")
    settled(page)
    assert stored_points(match) == [(2, 9)]


def test_wips_follow_from_count_to_piles(phone_at, club):
    match = play(club)
    thumb = Thumb(phone_at(match))
    for _ in range(2):
        thumb.press("One more wip for Anne")
    thumb.press("Piles", role="link")
    for code in ("AS", "AH", "2H", "2C"):
        thumb.tap(f'#piles [value="{code}"]')
    thumb.save()
    lands(thumb.page, 3 + 2, 8)
    assert state_of(match).manches[0].entry.wips == (2, 0)


def test_a_rematch_of_a_finished_match_opens_offline_and_once(phone_at, club):
    page = phone_at(play(club, manches=[(7, 4)], finish=True), offline=True)
    page.get_by_role("button", name="Rematch").dblclick()
    expect(page.locator("#now")).to_contain_text("Manche 1")
    save_points(page, 3, 8)
    page.context.set_offline(False)
    all_sent(page)
    assert evening() == [("finished", [(7, 4)]), ("playing", [(3, 8)])]


def test_offline_a_match_ends_at_its_target(phone_at, club):
    page = phone_at(play(club, end=End(Until.POINTS, 7)), offline=True)
    save_points(page, 7, 4)
    expect(page.locator("#now")).to_have_text("Anne wins")
    expect(page.locator("form[data-entry]")).to_have_count(0)


def test_a_manche_past_the_end_joins_the_rematch_that_waits_behind_it(phone_at, club):
    match = play(club, manches=[(7, 4)])
    page = phone_at(match, offline=True)
    matches.finish(club, Write(), match=match)
    save_points(page, 3, 8)
    Thumb(page).press("Rematch")
    save_points(page, 6, 5)
    page.context.set_offline(False)
    Thumb(page).tap("#unsent a")
    Thumb(page).press("Start a rematch with it")
    all_sent(page)
    shows_totals(page, 9, 13)
    assert evening() == [("finished", [(7, 4)]), ("playing", [(3, 8), (6, 5)])]


def test_a_late_manche_that_is_added_leaves_the_match_finished(phone_at, club):
    match = play(club, manches=[(7, 4)])
    page = phone_at(match, offline=True)
    matches.finish(club, Write(), match=match)
    save_points(page, 3, 8)
    page.context.set_offline(False)
    Thumb(page).press("Add it to this match")
    lands(page, 10, 12)
    expect(page.locator("#now")).to_have_text("Bruno wins")
    assert evening() == [("finished", [(7, 4), (3, 8)])]


def test_changing_players_keeps_the_partners_and_its_form_outlasts_back(phone_at, club):
    match = play(club, FOUR, [(7, 4)], seating=Seating.partners(4, 2))
    page = phone_at(match)
    Thumb(page).press("Change players")
    expect(page.get_by_role("radio", name="Partners")).to_be_checked()
    page.get_by_label("Seat 4").fill("Els")
    page.go_back()
    shows_totals(page, 7, 4)
    page.go_forward()
    expect(page.get_by_label("Seat 4")).to_have_value("Els")
    Thumb(page).press("Start")
    all_sent(page)
    expect(page.locator(".totals .name")).to_have_text(["Anne + Chloé", "Bruno + Els"])
    page.go_back()
    expect(page.get_by_label("Seat 4")).to_have_value("Els")
    assert state_of(match.rematches.get()).seating == Seating.partners(4, 2)


def test_changing_players_on_two_phones_at_once_starts_one_match(phone_at, club):
    match = play(club, manches=[(7, 4)])
    pages = [phone_at(match), phone_at(match)]
    for page in pages:
        Thumb(page).press("Change players")
        page.get_by_label("Seat 3").fill("Chloé")
    for page in pages:
        Thumb(page).press("Start")
        all_sent(page)
    assert evening() == [("finished", [(7, 4)]), ("playing", [])]
    for page in pages:
        page.wait_for_url(f"**{url('match', match.rematches.get())}")


def test_a_number_under_how_many_becomes_the_target(phone, club):
    phone.goto(f"{club.get_absolute_url()}matches/new/")
    seat(phone, "Anne", "Bruno")
    Thumb(phone).tap("#terms > summary")
    phone.get_by_label("How many").fill("21")
    Thumb(phone).press("Start")
    expect(phone.locator("#sheet")).to_contain_text("21 points")
    all_sent(phone)
    assert state_of(Match.objects.get()).end == End(Until.POINTS, 21)


def test_an_edit_to_an_undone_manche_survives_a_reload(phone_at, club):
    match = play(club, manches=[(7, 4)])
    page = phone_at(match)
    Thumb(page).press("Undo")
    settled(page)
    Thumb(page).press("Show it in the form again", role="link")
    expect(page.locator("[name=points-0]")).to_have_value("7")
    type_points(page, 6, 5)
    page.reload()
    Thumb(page).save()
    lands(page, 6, 5)
    assert stored_points(match) == [(6, 5)]


def test_a_warning_goes_with_its_cause(phone_at, club):
    page = phone_at(play(club))
    save_points(page, 2, 1)
    expect(page.locator("#points")).to_contain_text("add up to 3")
    expect(page.get_by_role("button", name="Save anyway")).to_be_visible()
    page.locator("[name=points-0]").fill("10")
    expect(page.locator("#points")).not_to_contain_text("add up to")
    Thumb(page).press("Save")
    lands(page, 10, 1)


def test_back_from_the_rules_shows_the_new_score_without_waiting_for_a_poll(phone_at, club):
    page = phone_at(play(club))
    save_points(page, 7, 4)
    settled(page)
    page.evaluate("location.assign('/rules/')")
    page.wait_for_url("**/rules/")
    page.add_init_script("window.fetch = () => new Promise(() => {})")
    page.go_back()
    shows_totals(page, 7, 4)


def test_the_user_sees_both_scores_when_the_rules_changed_meanwhile(phone_at, club):
    match = play(club)
    page = phone_at(match, offline=True)
    thumb = Thumb(page)
    thumb.press("Piles", role="link")
    for code in ("AS", "AH", "2H", "2C"):
        thumb.tap(f'#piles [value="{code}"]')
    thumb.save()
    shows_totals(page, 3, 8)
    change_rules(match, CLASSIC.changed({"suit": "spades"}))
    page.context.set_offline(False)
    note = page.locator("#trouble [role=alert]")
    expect(note).to_contain_text("stands: Anne 2, Bruno 9. This phone had Anne 3, Bruno 8.")
    lands(page, 2, 9)
    page.reload()
    thumb.press("OK")
    expect(note).to_have_count(0)
    assert stored_points(match) == [(2, 9)]
