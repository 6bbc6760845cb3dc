"""What the one link of an evening lets its holders do."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.access.links import evening_link
from games.clubs.links import review_links
from games.ledger.writes import Write, new_key, revise
from games.models import Evening, Link, Match, Revision
from games.play import matches
from tests import club_evenings as evenings
from tests.evenings import play, state_of, url
from tests.queued_saves import points, send
from tests.table_phones import at, code_of, scanned
from wippen_site.serving import recorders


@pytest.fixture
def evening(club):
    return evenings.start(club, table_size=2, names=evenings.NAMES[:4])


@pytest.fixture
def table(evening):
    return evenings.draw(evening)[0]


def with_keepers_link(club, client):
    link = club.links.create(kind=Link.Kind.KEEP)
    client.get(reverse("link", args=[link.secret]))
    return link


def snapshot(client, match):
    return client.get(url("match-poll", match), headers={"Accept": "application/json"}).json()


def test_a_write_goes_by_the_link_that_reaches_its_match(club, evening, table):
    last_week = evenings.start(club, table_size=2, day=club.today - timedelta(days=7))
    phone = scanned(evening, scanned(last_week))
    keeper, other = with_keepers_link(club, phone), play(club)
    Match.objects.filter(pk=table.pk).update(created=timezone.now() - timedelta(days=2))

    first = send(phone, table, points(7, 4), key="the-first-key")
    undone = send(phone, table, {"form": "undo", "target": "the-first-key"})
    send(phone, other, points(7, 4))

    assert (first.outcome, undone.outcome, state_of(table).manches) == ("saved", "saved", ())
    assert table.revisions.last().link == evening_link(evening)
    assert other.revisions.last().link == keeper


def test_last_weeks_link_records_nothing_tonight(club, table):
    phone = scanned(evenings.start(club, day=club.today - timedelta(days=7)))
    assert phone.post(url("match-save", table), points(7, 4)).status_code == 403


def test_it_withdraws_at_its_own_tables_only_and_starts_no_match(club, evening, table):
    phone, other = scanned(evening), play(club, manches=[(7, 4)])
    send(phone, table, points(7, 4), key="the-first-key")
    address = reverse("club-save", args=[club.slug])

    assert send(phone, club, {"form": "withdraw", "target": "the-first-key"}).outcome == "saved"
    assert send(phone, club, {"form": "withdraw", "target": "never-arrived"}).outcome == "saved"
    elsewhere = phone.post(address, {"form": "withdraw", "target": state_of(other).head})
    start = phone.post(address, {"form": "start", "player": ["Anne", "Bruno"]})

    assert (elsewhere.status_code, start.status_code) == (403, 403)
    assert (len(state_of(table).manches), len(state_of(other).manches)) == (0, 1)


def test_nobody_starts_a_match_from_a_table(club, owner_client, table):
    start = {
        "form": "start",
        "player": ["Anne", "Bruno"],
        "previous": table.uuid,
        "preset": "classic",
        "until": "open",
    }
    answers = [
        send(owner_client, table, {"form": "rematch"}),
        send(owner_client, table, points(7, 4) | {"rematch": "yes"}),
        send(owner_client, club, start),
    ]
    assert [answer.outcome for answer in answers] == ["dropped", "refused", "dropped"]
    assert all("the draw decides" in answer.content["refusal"]["notice"] for answer in answers)
    assert owner_client.get(f"/c/kroon/matches/new/?after={table.uuid}").status_code == 404
    assert (club.matches.count(), state_of(table).hidden) == (2, False)


def test_a_manche_too_many_is_offered_no_rematch(evening, table):
    evenings.play(table, *[(7, 4)] * 4)
    assert list(send(scanned(evening), table, points(7, 4)).choices) == ["add", "discard"]


@pytest.mark.parametrize("keeper", [False, True])
def test_only_members_abandon_or_hide_a_table(club, owner_client, evening, table, keeper):
    phone = Client() if keeper else scanned(evening)
    if keeper:
        with_keepers_link(club, phone)

    assert send(phone, table, {"form": "abandon"}).outcome == "dropped"
    phone.post(url("match-status", table), {"do": "hide"})
    assert (state_of(table).status, state_of(table).hidden) == ("playing", False)
    assert "do-abandon" not in phone.get(url("match", table)).text
    assert "do-abandon" in owner_client.get(url("match", table)).text

    assert send(owner_client, table, {"form": "abandon"}).outcome == "saved"
    assert send(phone, table, {"form": "reopen"}).outcome == "dropped"
    assert state_of(table).status == "abandoned"


def hidden_and_back(match):
    for hidden in (True, False):
        matches.set_hidden(match.club, Write(), match=match, hidden=hidden)


def abandoned_and_reopened(match):
    matches.abandon(match.club, Write(), match=match)
    matches.reopen(match.club, Write(), match=match)


@pytest.mark.parametrize(
    "secretary", [hidden_and_back, abandoned_and_reopened, lambda m: evenings.slip(m, (30, 14))]
)
def test_a_link_undoes_nothing_of_the_secretarys(owner_client, evening, table, secretary):
    evenings.play(table, (7, 4))
    secretary(table)
    phone, before = scanned(evening), state_of(table)
    undo = {"form": "undo", "target": table.revisions.last().key}

    assert snapshot(phone, table)["undoable"] == []
    assert send(phone, table, undo).outcome == "dropped"
    assert state_of(table) == before
    assert send(owner_client, table, undo).outcome == "saved"
    assert state_of(table) != before


def test_after_the_closing_it_only_reads(evening, table):
    phone = scanned(evening)
    evenings.play(table, *[(7, 4)] * 4)
    assert recorders.may_record(phone.session)
    assert recorders.lets_record(evening_link(evening).secret)
    assert snapshot(phone, table)["mayRecord"]

    evenings.close(evening)

    assert not recorders.may_record(phone.session)
    assert not snapshot(phone, table)["mayRecord"]
    assert phone.post(url("match-details", table)).status_code == 403
    assert send(phone, table, {"form": "reopen"}).outcome == "dropped"
    assert state_of(table).status == "finished"


def test_a_watcher_never_gets_a_tables_cached_page(club, evening, table):
    phone, watcher = scanned(evening), Client()
    watcher.get(reverse("link", args=[club.links.create(kind=Link.Kind.WATCH).secret]))
    for _ in ("open", "closed"):
        pages = [client.get(url("match", table)).text for client in (phone, watcher)]
        assert ["Your next table" in page for page in pages] == [True, False]
        assert all("Round 1 · Table 1" in page and "Rematch" not in page for page in pages)
        evenings.close(evening)


def test_a_poll_without_news_costs_what_a_keepers_does(
    club, evening, table, django_assert_num_queries
):
    phone, keeper = scanned(evening), Client()
    with_keepers_link(club, keeper)
    ordinary, tonight = (url("match-poll", match) for match in (play(club), table))
    with CaptureQueriesContext(connection) as usual:
        assert keeper.get(ordinary, {"version": 0}).status_code == 204
    with django_assert_num_queries(len(usual)):
        assert phone.get(tonight, {"version": table.version}).status_code == 204


def test_the_front_page_leads_to_the_evening_while_it_is_open(club, evening):
    phone = scanned(evening)
    assert phone.get("/").url == at(evening, "evening-table")
    Evening.objects.update(closed=True)
    assert phone.get("/").url == club.get_absolute_url()


def test_a_hidden_evening_lets_nobody_in(club, evening):
    phone = scanned(evening)
    Evening.objects.update(hidden=True)
    assert phone.get(club.get_absolute_url()).status_code == 404
    assert Client().get(code_of(evening)).status_code == 404
    assert phone.get("/").status_code == 200


def test_it_is_revoked_and_made_anew_once(owner_client, evening, table):
    phone, page, old = scanned(evening), at(evening, "evening-link"), evening_link(evening)
    owner_client.post(page, {"key": new_key(), "revoke": old.pk})
    assert phone.get(url("match", table)).status_code == 404

    for form in ({"make": ""}, {"make": ""}, {"revoke": old.pk}):
        owner_client.post(page, {"key": new_key(), **form})

    assert evening.links.filter(revoked=None).count() == 1
    assert evening_link(evening).secret in owner_client.get(page).text
    assert send(scanned(evening), table, points(7, 4)).outcome == "saved"


def test_it_is_replaced_after_a_member_has_left(club, evening, table):
    over = evenings.start(club)
    Evening.objects.filter(pk=over.pk).update(closed=True)
    phone = scanned(evening)
    revise(club, Write(), Revision.Action.REMOVE_MEMBER)

    review_links(club, Write(), replace=[Link.Kind.EVENING])

    assert phone.get(url("match", table)).status_code == 404
    assert send(scanned(evening), table, points(7, 4)).outcome == "saved"
    assert evening_link(over) is None
