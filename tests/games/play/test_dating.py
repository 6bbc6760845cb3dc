"""The date that a rematch or a changed table gets, and dates in the future."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse
from django.utils import timezone

from games.models import Match
from tests.evenings import play, state_of, url
from tests.forms import press

BRUSSELS = ZoneInfo("Europe/Brussels")
NOW = datetime(2026, 5, 20, 9, 0, tzinfo=BRUSSELS)
EARLIER = [
    (date(2026, 4, 20), "20 Apr 2026"),
    (date(2026, 5, 19), "19 May 2026"),
    (datetime(2026, 5, 19, 22, 0, tzinfo=BRUSSELS), "19 May 2026, 22:00"),
]


@pytest.fixture(autouse=True)
def _nine_in_the_morning(monkeypatch, owner_client):
    monkeypatch.setattr(timezone, "now", lambda: NOW)


def entered(club, played, ago=timedelta()):
    match = play(club, manches=[(7, 4)], played=played, finish=True)
    Match.objects.update(created=NOW - ago)
    return match


def newest_date():
    return state_of(Match.objects.latest("pk")).played


def change_players(client, match):
    return client.get(reverse("new-match", args=[match.club.slug]), {"after": match.uuid})


@pytest.mark.parametrize(("played", "words"), EARLIER)
@pytest.mark.parametrize("now", [False, True])
def test_a_rematch_of_an_earlier_day_offers_that_date_or_now(
    owner_client, club, played, words, now
):
    page = owner_client.get(url("match", entered(club, played)))
    press(page, "Rematch now" if now else f"Rematch, dated {words}")
    assert (Match.objects.count(), newest_date()) == (2, NOW if now else played)


@pytest.mark.parametrize(("played", "words"), EARLIER)
@pytest.mark.parametrize("now", [False, True])
def test_so_does_a_changed_table(owner_client, club, played, words, now):
    page = change_players(owner_client, entered(club, played))
    assert f"this one is dated {words}." in page.text
    press(page, "Start", {"dated": ["same", "now"]} if now else {})
    assert (Match.objects.count(), newest_date()) == (2, NOW if now else played)


@pytest.mark.parametrize("now", [False, True])
def test_so_does_a_manche_that_comes_after_the_end(owner_client, club, now):
    match = entered(club, date(2026, 4, 20))
    state = state_of(match)
    late = {"form": "points", "points-0": 6, "points-1": 5}
    late |= {"after": state.head, "lineup": state.lineup}
    page = owner_client.post(url("match-save", match), late)
    press(page, "Start a rematch with it" + (" now" if now else ", dated 20 Apr 2026"))
    assert (Match.objects.count(), newest_date()) == (2, NOW if now else state.played)


@pytest.mark.parametrize(
    ("played", "ago"),
    [
        (NOW.date(), timedelta()),
        (NOW - timedelta(hours=8), timedelta()),
        (NOW - timedelta(hours=10), timedelta(hours=10)),
        (date(2026, 4, 20), timedelta(hours=24)),
        (date(2026, 6, 20), timedelta()),
    ],
)
def test_any_other_rematch_is_plainly_now(owner_client, club, played, ago):
    page = owner_client.get(url("match", entered(club, played, ago)))
    assert "Rematch now" not in page.text
    press(page, "Rematch")
    assert (Match.objects.count(), newest_date()) == (2, NOW)


def test_an_open_page_keeps_its_word_when_the_offer_has_lapsed(owner_client, club):
    match = entered(club, date(2026, 4, 20))
    page = owner_client.get(url("match", match))
    Match.objects.update(created=NOW - timedelta(hours=25))
    assert "Rematch now" not in owner_client.get(url("match", match)).text
    press(page, "Rematch, dated")
    assert (Match.objects.count(), newest_date()) == (2, date(2026, 4, 20))


@pytest.mark.parametrize(("played", "_words"), EARLIER)
def test_a_waiting_rematch_that_names_no_date_follows_the_rule(owner_client, club, played, _words):
    address, queue = url("match-save", entered(club, played)), {"Wippen-Queue": "none"}
    answer = owner_client.post(address, {"form": "rematch"}, headers=queue)
    assert (answer["Wippen-Outcome"], newest_date()) == ("saved", played)


@pytest.mark.parametrize(
    ("day", "time", "asks"),
    [
        ("2026-05-21", "", True),
        ("2026-05-20", "21:00", True),
        ("2026-05-20", "09:30", False),
        ("2026-05-20", "", False),
    ],
)
def test_a_new_match_in_the_future_is_asked_about(owner_client, club, day, time, asks):
    page = owner_client.get(reverse("new-match", args=[club.slug]))
    answer = press(page, "Start", {"player": ["Anne", "Bruno"], "day": day, "time": time})
    assert ("The date is in the future" in answer.text) == asks
    if asks:
        assert press(answer, "Start anyway", {"day": "2062-05-20"}).status_code == 422
        assert not Match.objects.exists()
        press(answer, "Start anyway")
    assert str(Match.objects.get().day) == day
