"""A whole evening in a cellar, on a phone whose clock is wrong, sent two days later."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Link, Match
from scoring.entries import Manche
from scoring.judge import judge_manche
from scoring.rules import CLASSIC, End, Until
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.browser.table import (
    Thumb,
    all_sent,
    kept_for_offline,
    save_points,
    shows_totals,
    stored_points,
)
from tests.evenings import play, state_of, url

CLOCK_ERROR = timedelta(days=400, hours=7)


@pytest.fixture
def set_server_clock(monkeypatch):
    def set_to(moment):
        shift = moment - datetime.now(UTC)

        class Shifted(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.now(tz) + shift

        monkeypatch.setattr(timezone, "datetime", Shifted)

    return set_to


def shows(page, now, *totals):
    expect(page.locator("#now")).to_have_text(now)
    shows_totals(page, *totals)


def test_an_evening_without_a_network_lands_on_its_own_date(
    new_phone, front, club, set_server_clock
):
    evening = (timezone.now() - timedelta(days=2)).replace(hour=15, minute=0)
    set_server_clock(evening)
    first = play(club, end=End(Until.POINTS, 15))
    page = new_phone(base_url=front.url)
    page.clock.set_system_time(evening + CLOCK_ERROR)
    page.goto(f"/l/{Link.objects.create(club=club, kind='keep').secret}/")
    page.goto(url("match", first))
    kept_for_offline(page, club.get_absolute_url())
    front.is_cut = True
    thumb = Thumb(page)

    shows(page, "Manche 1 Bruno deals", 0, 0)
    thumb.give(most_cards=0, most_suit=0, owner_10D=0, owner_AS=0, rest=1)
    thumb.press("One more wip for Bruno")
    expect(page.locator("#count .preview b")).to_have_text(["7", "5"])
    thumb.save()
    shows(page, "Manche 2 Anne deals", 2 + 2 + 2 + 1, 4 + 1)
    expect(page.locator("#sheet").get_by_text("not sent")).to_be_visible()
    thumb.tap(".line summary")
    expect(page.locator(".breakdown dd").first).to_contain_text("+2")
    save_points(page, 1, 10)
    shows(page, "Bruno wins", 7 + 1, 5 + 10)
    thumb.press("Undo")
    shows(page, "Manche 2 Anne deals", 7, 5)
    save_points(page, 10, 1)
    shows(page, "Anne wins", 7 + 10, 5 + 1)

    thumb.press("Rematch")
    shows(page, "Manche 1 Bruno deals", 0, 0)
    two = Seating.singles(2)
    log = simulate_log(random.Random(3), 1, two, CLASSIC)
    anne, bruno = judge_manche(Manche(1, log), two, CLASSIC).score.points
    thumb.press("Moves", role="link")
    thumb.open_table(log.table)
    for number, move in enumerate(log.moves):
        if number == 20:
            page.reload()
            shows(page, "Manche 1 Bruno deals", 0, 0)
        thumb.move(move)
    shows(page, "Manche 2 Anne deals", anne, bruno)

    thumb.press("Change players")
    page.get_by_label("Seat 3").fill("Chloé")
    thumb.press("Start")
    shows(page, "Manche 1 Chloé deals", 0, 0, 0)
    thumb.press("Piles", role="link")
    for code in ("AS", "AH"):
        thumb.tap(f'#piles .side-0 [value="{code}"]')
    thumb.tap('[name=showing][value="1"]')
    for code in ("10D", "10S"):
        thumb.tap(f'#piles .side-1 [value="{code}"]')
    thumb.save()
    shows(page, "Manche 2 Anne deals", 1 + 1, 2, 2 + 2 + 1 + 1 + 1)
    page.reload()
    shows(page, "Manche 2 Anne deals", 2, 2, 7)
    save_points(page, 4, 4, 3)
    shows(page, "Manche 3 Bruno deals", 2 + 4, 2 + 4, 7 + 3)
    thumb.press("Finish")
    shows(page, "Chloé wins", 6, 6, 10)
    assert (Match.objects.count(), stored_points(first)) == (1, [])

    set_server_clock(timezone.now() + timedelta(days=2))
    page.clock.set_system_time(timezone.now() + CLOCK_ERROR)
    front.is_cut = False
    all_sent(page)
    shows(page, "Chloé wins", 6, 6, 10)
    expect(page.locator(".unsent, #trouble .notice")).to_have_count(0)
    stored = list(Match.objects.order_by("time", "sequence"))
    assert [(state_of(match).names, match.status, stored_points(match)) for match in stored] == [
        (("Anne", "Bruno"), "finished", [(7, 5), (10, 1)]),
        (("Anne", "Bruno"), "finished", [(anne, bruno)]),
        (("Anne", "Bruno", "Chloé"), "finished", [(2, 2, 7), (4, 4, 3)]),
    ]
    assert state_of(stored[1]).manches[0].entry.moves == log.moves
    assert [match.previous for match in stored] == [None, *stored[:2]]
    assert {(match.day, match.hidden) for match in stored} == {(first.day, False)}
    assert all(abs(match.time - evening) < timedelta(minutes=30) for match in stored)
    assert page.url.endswith(url("match", stored[2]))
