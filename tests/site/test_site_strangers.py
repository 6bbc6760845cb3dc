"""The allowances of those who may record nowhere, and who they are."""

from concurrent.futures import ThreadPoolExecutor, wait
from uuid import UUID

import pytest
from django.test import Client
from django.utils import timezone

from games.access.route_marks import Mark, marks_at
from games.display import right_of_way
from games.display.right_of_way import Urgent
from games.models import Account, Evening, Link
from games.play.news import has_news
from tests.evenings import PASSWORD, play
from wippen_site.middleware.strangers import STRANGER
from wippen_site.serving import allowances, recorders
from wippen_site.serving.allowances import Allowance, Allowances, Stranger, network_of
from wippen_site.serving.kinds import Kind, kind_of
from wippen_site.serving.lane import Lane
from wippen_site.serving.lanes import SHARES
from wippen_site.serving.open_files import connections_within
from wippen_site.settings.database import THREADS

MATCH = f"/c/import/matches/{UUID(int=1)}/"
CAFE = "203.0.113.7"


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def two_an_hour(monkeypatch):
    for kind in (Kind.PAGE, Kind.FORM):
        monkeypatch.setitem(allowances.ALLOWANCES, kind, Allowance(2, 1 / 3600))


def stranger(kind):
    return Client(**{STRANGER: Stranger(CAFE, kind)})


@pytest.mark.parametrize(
    ("method", "path", "query", "kind"),
    [
        ("GET", f"{MATCH}poll/", "version=3", Kind.POLL),
        ("GET", f"{MATCH}scoreboard/", "version=3", Kind.POLL),
        ("GET", f"{MATCH}scoreboard/", "version=", Kind.POLL),
        ("GET", f"{MATCH}poll/", "version=3&version=2", Kind.PAGE),
        ("GET", f"{MATCH}poll/", "version=" + "9" * 5000, Kind.PAGE),
        ("GET", MATCH, "version=3", Kind.PAGE),
        ("GET", "/c/kroon/export/", "", Kind.PAGE),
        ("GET", "//c/kroon/export/", "version=3&%66ormat=csv", Kind.DOWNLOAD),
        ("GET", "/score/", "record=x", Kind.CHECK),
        ("POST", "/score/", "", Kind.CHECK),
        ("POST", f"{MATCH}save/", "", Kind.SAVE),
        ("POST", "/sign-in/", "", Kind.FORM),
        ("PUT", "/nowhere/", "", Kind.FORM),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_request_is_known_by_its_route(method, path, query, kind):
    assert kind_of(method, path, query) is kind


@pytest.mark.parametrize(
    ("path", "mark"),
    [
        (f"{MATCH}save/", Mark.CHAINS_KEYS),
        ("/l/x/", Mark.OPENS_LINK),
        ("/l/x/tv/", Mark.OPENS_LINK),
    ],
)
def test_a_mark_shows_through_a_views_guards(path, mark):
    assert marks_at(path) == {mark}


@pytest.mark.parametrize("kind", Kind)
def test_coming_back_when_told_is_soon_enough_and_no_sooner(kind):
    kept, asking = Allowances(clock := Clock()), Stranger(CAFE, kind, 200_000)
    seconds = next(filter(None, (kept.spend(asking) for _ in range(5000))))
    assert kept.spend(asking._replace(network="203.0.113.8")) == 0
    assert {kept.spend(Stranger(CAFE, other)) for other in set(Kind) - {kind}} == {0}
    clock.now += seconds - 1
    assert kept.spend(asking) == 1
    clock.now += 1
    assert kept.spend(asking) == 0


def test_an_evening_of_three_hundred_phones_at_one_address_is_never_refused():
    kept, waits = Allowances(clock := Clock()), set()
    for second in range(300):
        asked = [Kind.POLL] * 300 * (second % 2) + [Kind.PAGE] * (900 if second == 0 else 30)
        waits |= {kept.spend(Stranger(CAFE, kind)) for kind in asked}
        clock.now += 1
    assert waits == {0}


def test_an_ipv6_network_is_one_sender():
    assert network_of("2001:db8::1") == network_of("2001:db8::2:3") != network_of("2001:db8:1::1")
    assert network_of(f"::ffff:{CAFE}") == network_of(CAFE) == CAFE
    assert network_of("fe80::1%eth0") == "fe80::/64"


def test_a_refused_form_says_when_to_come_back_and_keeps_all_but_the_password(club, two_an_hour):
    client = stranger(Kind.FORM)
    pages = [client.post("/sign-in/", {"username": n, "password": "secret"}) for n in "xyz"]
    assert [page.status_code for page in pages] == [422, 422, 429]
    assert f"Try again in {pages[2]['Retry-After']} seconds." in pages[2].text
    assert 'name="username" value="z"' in pages[2].text
    assert "secret" not in pages[2].text


def test_members_who_sign_in_use_up_nothing(club, two_an_hour):
    client = stranger(Kind.FORM)
    for _ in range(4):
        client.cookies.clear()
        right = {"username": "Olga", "password": PASSWORD}
        assert client.post("/sign-in/", right).status_code == 302


def test_someone_who_was_just_let_in_is_not_taken_for_a_stranger(club, owner, two_an_hour):
    client = stranger(Kind.PAGE)
    assert [client.get("/rules/").status_code for _ in range(3)] == [200, 200, 429]
    client.force_login(owner)
    assert client.get("/rules/").status_code == 200


@pytest.mark.parametrize("kind", Link.Kind)
def test_only_a_working_scorekeepers_link_makes_a_recorder(club, client, kind):
    link = Link.objects.create(club=club, kind=kind)
    client.get(f"/l/{link.secret}/")
    records = kind == Link.Kind.KEEP
    assert recorders.may_record(client.session) is recorders.lets_record(link.secret) is records
    assert not recorders.owns(client.session, club.slug)
    Link.objects.update(revoked=timezone.now())
    assert recorders.may_record(client.session) is recorders.lets_record(link.secret) is False


def test_an_account_records_once_it_has_a_club(club, client, owner_client):
    client.force_login(account := Account.objects.create_user("Nora", PASSWORD))
    assert not recorders.may_record(client.session)
    club.memberships.create(account=account)
    assert recorders.may_record(client.session)
    assert not recorders.owns(client.session, club.slug)
    assert recorders.owns(owner_client.session, club.slug)
    assert not recorders.owns(owner_client.session, "another")


def test_made_up_sessions_push_no_recorder_out_of_mind(monkeypatch):
    known = recorders.KnownSessions()
    known.note("table", records=True)
    for number in range(recorders.MOST_REMEMBERED + 1):
        known.note(str(number), records=False)
    assert [known.may_record(key) for key in ("table", "0", "1")] == [True, None, False]
    assert not known.take_if_stale("table")
    monkeypatch.setattr(recorders, "FRESH_FOR", -1)
    assert known.take_if_stale("table")
    known.note("table", records=False)
    assert known.may_record("table") is False


def test_a_poll_has_news_unless_it_has_seen_this_version(club):
    match = play(club)
    match.refresh_from_db()
    assert not has_news(slug=club.slug, uuid=match.uuid, seen=match.version)
    assert has_news(slug=club.slug, uuid=match.uuid, seen=match.version + 1)
    assert has_news(slug="another", uuid=match.uuid, seen=match.version)


def test_so_has_the_poll_of_an_evening(club):
    evening = Evening.objects.create(club=club, day=club.today, rules={}, version=7)
    assert not has_news(slug=club.slug, pk=evening.pk, seen=7)
    assert has_news(slug=club.slug, pk=evening.pk, seen=6)
    assert has_news(slug="another", pk=evening.pk, seen=7)
    assert has_news(slug=club.slug, pk=10**22, seen=7)


def test_senders_take_turns_however_much_each_has_sent():
    lane, served = Lane(threads=0), []
    for sender in "aaaabc":
        lane.add(sender, lambda sender=sender: served.append(sender))
    for _ in range(6):
        lane.service()
    assert "".join(served) == "abcaaa"


def test_the_lanes_have_the_threads_that_the_database_expects():
    assert sum(SHARES.values()) == THREADS


@pytest.mark.parametrize(
    ("files", "can_poll", "limit"), [(256, True, 80), (10**6, False, 500), (10**6, True, 900)]
)
def test_the_connection_limit_follows_the_system(files, can_poll, limit):
    assert connections_within(files, can_poll=can_poll) == limit


def test_long_work_waits_for_the_last_save_under_way(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST", 60)
    for _ in range(2):
        right_of_way.begin(Urgent.SAVE)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(right_of_way.give_way)
        right_of_way.end(Urgent.SAVE)
        held = not wait([waiting], 0.05).done
        right_of_way.end(Urgent.SAVE)
        assert held
        assert wait([waiting], 30).done


def test_long_work_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST", 0.01)
    right_of_way.begin(Urgent.SAVE)
    with ThreadPoolExecutor(1) as pool:
        went_on = wait([pool.submit(right_of_way.give_way)], 30).done
        right_of_way.end(Urgent.SAVE)
    assert went_on
