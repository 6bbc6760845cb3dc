"""Each short cut must give what the long way gives."""

import json
from datetime import date, timedelta
from random import Random

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from openskill.models import BradleyTerryFull

from games.clubs.rezoning import follow_time_zone
from games.demo.making import make_demo
from games.ledger import partner_totals, rating_replay
from games.ledger.periods import between
from games.ledger.rating_replay import rate
from games.ledger.ratings import Career, Result
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write, locked
from games.models import Club, Match, Partners, Player, Seat
from games.models.matches import COUNTED, WITH_PARTNERS
from games.play.matches import set_hidden
from games.standings.leaderboard import lines_of, within
from games.standings.period_figures import figures_over
from wippen_site import page_cache
from wippen_site.sessions import SessionStore


@pytest.fixture
def demo(db):
    """Some of its matches have a day alone, and some no date."""
    club = make_demo(matches=40, players=6)
    ids = list(club.matches.values_list("pk", flat=True))
    Match.objects.filter(pk__in=ids[::3]).update(time=None)
    Match.objects.filter(pk__in=ids[1::10]).update(time=None, day=None)
    rebuild(club)
    return club


def derived():
    return [
        list(Match.objects.order_by("pk").values_list("day", "order")),
        list(Seat.objects.order_by("match", "position").values_list("day", "order", "career")),
        list(Player.objects.order_by("pk").values_list("career")),
    ]


def test_an_expired_session_is_empty(db):
    session = SessionStore()
    session["links"] = [1]
    session.create()
    assert SessionStore(session.session_key)["links"] == [1]
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert "links" not in SessionStore(session.session_key)


def test_a_stretch_of_careers_is_the_sum_of_its_seats(demo):
    days = sorted({day for day in demo.matches.values_list("day", flat=True) if day})
    random, lines = Random(1), lines_of(demo)
    stretches = [
        *((day, day) for day in days),
        *(tuple(sorted(random.sample(days, 2))) for _ in range(10)),
        (None, days[2]),
        (days[2], None),
        (date(1900, 1, 1), date(2999, 12, 31)),
    ]
    for stretch in stretches:
        figures = figures_over(demo, *stretch)
        assert figures == {line.pk: line.figures for line in within(demo, lines, between(*stretch))}


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "Pacific/Kiritimati", "Pacific/Honolulu"])
def test_a_new_time_zone_gives_what_a_rebuild_gives(demo, zone):
    before = derived()
    Club.objects.update(time_zone=zone)
    with locked(demo):
        follow_time_zone(demo)
    followed = derived()
    rebuild(demo)
    assert before != followed == derived()


def test_a_replay_in_batches_cuts_no_match_in_two(demo, monkeypatch):
    whole = derived()
    Seat.objects.update(career="")
    monkeypatch.setattr(rating_replay, "SEATS_AT_A_TIME", 7)
    rating_replay.replay(demo)
    assert derived() == whole


def test_partners_totals_follow_a_match_that_is_hidden_and_brought_back(demo):
    def totals():
        return sorted(Partners.objects.values_list("players", *partner_totals.TOTALS))

    matches = demo.matches.filter(seats__in=Seat.objects.filter(COUNTED & WITH_PARTNERS)).distinct()
    start, matches = totals(), list(matches)
    for match in matches:
        set_hidden(demo, Write(), match=match, hidden=True)
        followed = totals()
        partner_totals.recount(demo)
        assert followed == totals()
    assert totals() == []
    for match in matches:
        set_hidden(demo, Write(), match=match, hidden=False)
    assert totals() == start != []


def test_ratings_are_exactly_openskills():
    random, model = Random(2), BradleyTerryFull(beta=25)
    for _ in range(200):
        sides, size = random.choice([(2, 1), (3, 1), (6, 1), (2, 2), (3, 2), (2, 3)])
        ranks = [random.randint(1, sides) for _ in range(sides)]
        careers = [Career(random.uniform(0, 50), random.uniform(1, 9)) for _ in range(sides * size)]
        results = [Result(n // size, ranks[n // size], *[0] * 8) for n in range(sides * size)]
        ratings = [model.rating(career.mu, career.sigma) for career in careers]
        teams = model.rate([ratings[n * size : (n + 1) * size] for n in range(sides)], ranks=ranks)
        after = rate(careers, results)
        assert [one[:2] for one in after] == [(r.mu, r.sigma) for team in teams for r in team]
        assert [rating_replay.packed(one) for one in after] == [json.dumps(one) for one in after]


def test_a_full_cache_drops_the_page_that_was_read_longest_ago():
    cache = page_cache.PageCache("test", {})
    page = "x" * (page_cache.MOST_BYTES * 2 // 5)
    cache.set_many({"old": page, "new": page})
    cache.get("old")
    cache.set("newest", page)
    assert list(cache.get_many(["old", "new", "newest"])) == ["old", "newest"]
    cache.clear()
