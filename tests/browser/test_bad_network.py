"""A café's network. Every test ends with exactly the manches that were meant."""

import random

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from games.ledger.writes import Write
from games.models import Link
from games.play import matches
from scoring.entries import Manche
from scoring.judge import judge_manche
from scoring.notation import write_entry
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.browser.table import (
    Thumb,
    all_sent,
    kept_for_offline,
    lands,
    lose_answers,
    save_points,
    settled,
    shows_totals,
    stored_points,
    type_points,
    waiting,
)
from tests.evenings import PASSWORD, add_manche, play, state_of, url


@pytest.fixture
def match(club):
    return play(club)


@pytest.fixture
def page(owners_phone, match):
    """On plain HTTP, as under `--lan`, where there is no service worker to help."""
    page = owners_phone(plain=True)
    page.goto(url("match", match))
    assert page.evaluate("isSecureContext") is False
    return page


def test_taps_survive_a_reload_and_a_closed_tab(page, match):
    Thumb(page).give(most_cards=0, rest=1)
    page.reload()
    Thumb(page).press("One more wip for Anne")
    again = page.context.new_page()
    page.close()
    again.goto(url("match", match))
    Thumb(again).save()
    shows_totals(again, 3, 9)
    again.reload()
    expect(again.locator("#count :checked")).to_have_count(0)


def test_an_evening_waits_for_the_network_and_lands_in_order(page, match):
    thumb = Thumb(page)
    page.context.set_offline(True)
    thumb.give(most_cards=0, rest=1)
    thumb.save()
    save_points(page, 7, 4)
    thumb.press("Rematch")
    thumb.press("Piles", role="link")
    thumb.tap('#piles [value="AS"]')
    thumb.tap('#piles [value="AH"]')
    thumb.save()
    thumb.press("Moves", role="link")
    thumb.tap("#typing summary")
    for lines in ("table: 5C KD 2S 9H", "KS x KD"):
        page.locator("#text").fill(lines)
        thumb.save()
    expect(waiting(page)).to_have_text(
        ["Rematch", "Anne 2, Bruno 9", "table: 5C KD 2S 9H", "KS x KD"]
    )
    shows_totals(page, 2, 9)
    page.context.set_offline(False)
    all_sent(page)
    shows_totals(page, 2, 9)
    rematch = match.rematches.get()
    assert stored_points(match) == [(2, 9), (7, 4)]
    assert stored_points(rematch) == [(2, 9), None]
    assert len(state_of(rematch).open_log.moves) == 1


def test_what_waits_is_sent_from_any_page_after_the_tab_was_closed(page, match, club):
    page.context.set_offline(True)
    save_points(page, 7, 4)
    expect(waiting(page)).to_have_count(1)
    later = page.context.new_page()
    page.close()
    later.context.set_offline(False)
    with later.expect_response("**/save/"):
        later.goto(club.get_absolute_url())
    assert stored_points(match) == [(7, 4)]


def test_a_refused_save_is_mended_while_later_ones_are_held(page, match):
    page.context.set_offline(True)
    thumb = Thumb(page)
    log = simulate_log(random.Random(1), 1, Seating.singles(2), CLASSIC)
    text = write_entry(Manche(1, log), ("Anne", "Bruno"), Seating.singles(2), CLASSIC)
    logged = judge_manche(Manche(1, log), Seating.singles(2), CLASSIC).score.points
    thumb.press("Moves", role="link")
    thumb.tap("#typing summary")
    page.locator("#text").fill(f"{text}\nnonsense")
    thumb.save()
    save_points(page, 3, 8)
    type_points(page, 6, 5)
    page.context.set_offline(False)
    expect(page.locator("#typed [role=alert]")).to_contain_text("nonsense")
    page.reload()
    expect(page.locator("#text")).to_have_value(f"{text}\nnonsense")
    expect(waiting(page)).to_have_text(["Anne 3, Bruno 8"])
    assert stored_points(match) == []
    page.locator("#text").fill(text)
    thumb.save()
    lands(page, logged[0] + 3, logged[1] + 8)
    expect(page.locator("[name=points-0]")).to_have_value("6")
    page.locator("[name=points-0]").tap()
    thumb.save()
    lands(page, logged[0] + 9, logged[1] + 13)
    assert stored_points(match) == [logged, (3, 8), (6, 5)]


def test_the_phone_itself_stops_an_impossible_entry(page, match):
    page.context.set_offline(True)
    save_points(page, 7, 400)
    expect(page.locator("#points [role=alert]")).to_contain_text("The score of Bruno")
    expect(page.locator("[name=points-1]")).to_have_value("400")
    shows_totals(page, 0, 0)
    save_points(page, 7, 4)
    expect(waiting(page)).to_have_text(["Anne 7, Bruno 4"])


def test_a_save_whose_answer_was_lost_lands_once(page, match):
    lose_answers(page)
    save_points(page, 7, 4)
    expect(page.locator("#live")).to_have_attribute("data-queue", "offline")
    assert stored_points(match) == [(7, 4)]
    save_points(page, 7, 4)
    page.unroute_all(behavior="wait")
    settled(page)
    assert stored_points(match) == [(7, 4), (7, 4)]


def test_undo_reaches_a_save_that_may_have_arrived(page, match):
    lose_answers(page)
    save_points(page, 7, 4)
    save_points(page, 1, 10)
    expect(waiting(page)).to_have_count(2)
    Thumb(page).press("Undo")
    expect(waiting(page)).to_have_count(1)
    Thumb(page).press("Show it in the form again", role="link")
    expect(page.locator("[name=points-1]")).to_have_value("10")
    Thumb(page).press("Undo")
    save_points(page, 3, 8)
    page.unroute_all(behavior="wait")
    settled(page)
    assert stored_points(match) == [(3, 8)]


def test_a_double_tap_saves_once(page, match):
    type_points(page, 7, 4)
    page.locator("#points .save button").first.dblclick()
    shows_totals(page, 7, 4)
    type_points(page, 3, 8)
    page.evaluate("points.requestSubmit(); points.requestSubmit()")
    settled(page)
    assert stored_points(match) == [(7, 4), (3, 8)]


@pytest.mark.parametrize(
    ("choice", "meant"),
    [
        ("Keep the saved one", [(7, 4)]),
        ("Replace it with mine", [(3, 8)]),
        ("Keep both: mine comes next", [(7, 4), (3, 8)]),
    ],
)
def test_the_second_of_two_phones_sees_both_and_chooses(page, owners_phone, match, choice, meant):
    other = owners_phone()
    other.goto(url("match", match))
    type_points(page, 3, 8)
    save_points(other, 7, 4)
    shows_totals(page, 7, 4)
    expect(page.locator("#overtaken")).to_be_visible()
    Thumb(page).save()
    expect(page.locator(".versions .points b")).to_have_text(["7", "4", "3", "8"])
    Thumb(page).press(choice)
    settled(page)
    save_points(page, 6, 5)
    settled(page)
    assert stored_points(match) == [*meant, (6, 5)]


def test_manches_past_the_end_can_become_the_rematch(owners_phone, club):
    match = play(club, manches=[(7, 4)])
    page = owners_phone(plain=True)
    page.goto(url("match", match))
    page.context.set_offline(True)
    matches.finish(club, Write(), match=match)
    save_points(page, 3, 8)
    page.context.set_offline(False)
    Thumb(page).press("Start a rematch with it")
    shows_totals(page, 3, 8)
    all_sent(page)
    assert (stored_points(match), stored_points(match.rematches.get())) == ([(7, 4)], [(3, 8)])


def test_an_expired_session_holds_the_save_until_signing_in(page, match, owner):
    Session.objects.all().delete()
    page.context.clear_cookies()
    save_points(page, 7, 4)
    type_points(page, 3, 8)
    page.locator("#waiting").get_by_role("link", name="Sign in").tap()
    assert stored_points(match) == []
    page.locator("[name=username]").fill(owner.username)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    lands(page, 7, 4)
    Thumb(page).save()
    lands(page, 10, 12)
    assert stored_points(match) == [(7, 4), (3, 8)]


def test_a_lost_csrf_cookie_is_fetched_again(page, match):
    page.context.clear_cookies(name="csrftoken")
    save_points(page, 7, 4)
    lands(page, 7, 4)


def test_a_revoked_link_saves_nothing_more_and_loses_nothing(new_phone, live_server, club, match):
    old, new = (Link.objects.create(club=club, kind="keep") for _ in range(2))
    page = new_phone(base_url=live_server.url)
    page.goto(f"/l/{old.secret}/")
    page.goto(url("match", match))
    save_points(page, 7, 4)
    lands(page, 7, 4)
    Link.objects.filter(pk=old.pk).update(revoked=timezone.now())
    expect(page.locator("#shut-out")).to_be_visible()
    save_points(page, 3, 8)
    expect(page.locator("#waiting")).to_contain_text("may no longer save", use_inner_text=True)
    assert stored_points(match) == [(7, 4)]
    with page.expect_response(lambda answer: answer.url.endswith("/save/") and answer.ok):
        page.goto(f"/l/{new.secret}/")
    assert stored_points(match) == [(7, 4), (3, 8)]


def test_on_a_secure_origin_a_match_reopens_without_a_network(phone, front, match):
    phone.add_init_script(
        "navigator.wakeLock.request = async (kind) => { window.keptAwake = kind }"
    )
    phone.goto(front.url + url("match", match))
    assert phone.evaluate("keptAwake") == "screen"
    kept_for_offline(phone, match.club.get_absolute_url())
    save_points(phone, 17, 4)
    lands(phone, 17, 4)
    front.is_cut = True
    phone.goto(front.url)
    shows_totals(phone, 17, 4)
    save_points(phone, 3, 8)
    expect(waiting(phone)).to_have_count(1)
    front.is_cut = False
    lands(phone, 20, 12)
    assert stored_points(match) == [(17, 4), (3, 8)]


def test_the_scoreboard_follows_the_match_and_its_rematch(page, owners_phone, match):
    television = owners_phone(viewport={"width": 1280, "height": 720})
    television.goto(url("scoreboard", match))
    add_manche(match, (7, 4))
    expect(television.locator("#board b")).to_have_text(["7", "4"])
    Thumb(page).press("Rematch")
    expect(television.locator("#board b")).to_have_text(["0", "0"])
    Thumb(page).press("Undo")
    expect(television.locator("#board b")).to_have_text(["7", "4"])


def test_a_manche_that_waited_can_follow_another_phones_rematch(page, match, club):
    add_manche(match, (7, 4))
    shows_totals(page, 7, 4)
    page.context.set_offline(True)
    save_points(page, 3, 8)
    save_points(page, 6, 5)
    begun = matches.rematch(club, Write(), match=match).match
    page.context.set_offline(False)
    Thumb(page).press("Take it to the next match")
    lands(page, 9, 13)
    assert (stored_points(match), stored_points(begun)) == ([(7, 4)], [(3, 8), (6, 5)])


def test_a_correction_survives_a_reload_until_it_is_saved(page, match):
    key = add_manche(match, (7, 4)).key
    page.goto(url("manche-correct", match, key))
    page.locator("[name=points-0]").fill("9")
    page.reload()
    Thumb(page).press("Save")
    shows_totals(page, 9, 4)
    Thumb(page).press("Undo")
    shows_totals(page, 7, 4)
    page.goto(url("manche-correct", match, key))
    expect(page.locator("[name=points-0]")).to_have_value("7")
    page.goto(url("match-details", match))
    page.locator("[name=title]").fill("Christmas")
    page.reload()
    Thumb(page).press("Save")
    expect(page.locator("#title")).to_have_text("Christmas")
