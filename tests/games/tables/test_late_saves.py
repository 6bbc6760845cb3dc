"""What a phone sends after a redraw, a slip or the closing."""

import pytest

from games.evenings import swapping
from games.ledger.writes import Write
from games.models import LateSave, Revision
from games.play import late_saves, matches
from games.tables.late_offers import Taking
from tests import club_evenings as evenings
from tests.evenings import state_of, url
from tests.queued_saves import points, send
from tests.table_phones import Offline, at, decide, decision, offers, redraw, scanned


@pytest.fixture
def evening(club):
    return evenings.start(club, evenings.NAMES[:4], table_size=2)


@pytest.fixture
def table(evening):
    return evenings.seat(evening, ("Anne", "Bruno"), ("Chloé", "Dirk"))[0]


@pytest.fixture
def phone(evening, table):
    return Offline(scanned(evening), table)


def manches(state):
    return [score and score.points for score in state.outcome.scores]


def sent(evening):
    return [manches(offer.taken) for offer in offers(evening)]


def take(client, evening):
    return decide(client, evening, decision(offers(evening)[0]))


SETTLINGS = {
    "slip": lambda evening, table: evenings.slip(table, (30, 14)),
    "closing": lambda evening, table: evenings.close(evening),
    "redraw": lambda evening, table: redraw(evening),
    "abandoning": lambda evening, table: matches.abandon(evening.club, Write(), match=table),
}
settlings = pytest.mark.parametrize("settle", SETTLINGS.values(), ids=SETTLINGS)


@settlings
@pytest.mark.parametrize("who", ["link", "member"])
def test_the_whole_queue_is_kept_and_changes_nothing(owner_client, evening, table, settle, who):
    if who == "member" and settle is SETTLINGS["abandoning"]:
        settle = SETTLINGS["slip"]
    phone = Offline(scanned(evening) if who == "link" else owner_client, table)
    settle(evening, table)
    before, standing = state_of(table), evenings.standing(evening)
    evening.refresh_from_db()
    version = evening.version

    assert phone.score((7, 4)) == ["saved"]
    assert phone.declare("dealer", dealer=1).outcome == "saved"
    assert phone.score((5, 6)) == ["saved"]
    finish = phone.declare("finish")

    assert (finish.outcome, finish.content["late"]) == ("saved", True)
    assert finish.content["snapshots"][0]["evening"]["isWaiting"]
    assert (state_of(table), evenings.standing(evening)) == (before, standing)
    [offer] = offers(evening)
    assert (manches(offer.taken), offer.taken.status) == ([(7, 4), (5, 6)], "finished")
    assert [kept.dealer for kept in offer.taken.manches] == [1, 1]
    assert LateSave.objects.filter(waiting=True).count() == 1
    assert evening.version > version
    assert "wait for the secretary" in phone.client.get(url("match", table)).text


@settlings
def test_taking_makes_the_phones_manches_stand_once(owner_client, evening, table, phone, settle):
    settle(evening, table)
    phone.score((7, 4), (5, 6))
    [offer] = offers(evening)
    mine, theirs = decision(offer), decision(offer)

    for form in (mine, mine, theirs):
        assert "scores are taken" in decide(owner_client, evening, form)

    state = state_of(table)
    assert (manches(state), state.totals, state.hidden) == ([(7, 4), (5, 6)], None, False)
    assert state.status == ("finished" if evening.closed else "playing")
    assert evenings.standing(evening)[0][1:3] == ("Anne", 12)
    assert Revision.objects.filter(action=Revision.Action.TAKE_LATE).count() == 1
    assert offers(evening) == []
    assert "wait for the secretary" not in phone.client.get(url("match", table)).text

    phone.score((9, 2))
    played_on = sent(evening)[0] if evening.closed else manches(state_of(table))
    assert played_on == [(7, 4), (5, 6), (9, 2)]


def test_manches_that_a_slip_replaced_come_back_with_the_late_ones(evening, table, phone):
    phone.score((7, 4))
    evenings.slip(table, (30, 14))
    phone.score((5, 6))
    assert sent(evening) == [[(7, 4), (5, 6)]]


def test_a_log_goes_on_move_by_move(owner_client, evening, table, phone):
    phone.enter({"form": "opening", "table": ["2C", "5D", "9H", "KS"]})
    evenings.close(evening)
    for card in ("7H", "8H"):
        assert phone.enter({"form": "tapped", "card": card, "play": "trail"}).outcome == "saved"
    assert phone.enter({"form": "tapped", "card": "7H", "play": "trail"}).outcome == "refused"

    take(owner_client, evening)

    state = state_of(table)
    assert (len(state.open_log.moves), state.status) == (2, "abandoned")


def test_a_repeat_is_kept_once_and_a_withdrawal_takes_it_back(club, evening, table, phone):
    evenings.slip(table, (30, 14))
    phone.score((7, 4))
    second = points(5, 6) | {"after": phone.head}
    for _ in range(2):
        assert send(phone.client, table, second, key="the-second-key").outcome == "saved"
    assert sent(evening) == [[(7, 4), (5, 6)]]

    answer = send(phone.client, club, {"form": "withdraw", "target": "the-second-key"})

    assert answer.outcome == "saved"
    assert sent(evening) == [[(7, 4)]]
    assert offers(evening)[0].late.waiting


def test_a_late_undo_goes_with_what_is_entered_after_it(evening, table, phone):
    phone.score((7, 4))
    first = phone.head
    phone.score((9, 2))
    evenings.slip(evenings.tables(evening)[1], (30, 14))
    evenings.close(evening, "finish")

    assert phone.declare("undo", target=phone.head).outcome == "saved"
    assert sent(evening) == [[(7, 4)]]
    phone.head = first
    phone.score((2, 9))

    assert sent(evening) == [[(7, 4), (2, 9)]]
    assert manches(state_of(table)) == [(7, 4), (9, 2)]


def test_two_phones_of_one_table_are_offered_apart(owner_client, evening, table, phone):
    other = Offline(scanned(evening), table)
    evenings.slip(table, (30, 14))
    phone.score((7, 4))
    other.score((6, 5))
    phone.score((5, 6))
    assert sent(evening) == [[(6, 5)], [(7, 4), (5, 6)]]
    take(owner_client, evening)
    assert [offer.late.waiting for offer in offers(evening)] == [False]


def test_what_was_left_can_still_be_taken(owner_client, evening, table, phone):
    evenings.slip(table, (30, 14))
    phone.score((7, 4))
    [offer] = offers(evening)
    for _secretary in range(2):
        page = decide(owner_client, evening, decision(offer, "leave"))
        assert "scores are left" in page
    assert "Nothing waits" in page
    assert state_of(table).totals == (30, 14)

    take(owner_client, evening)

    assert manches(state_of(table)) == [(7, 4)]
    assert "has taken these" in decide(owner_client, evening, decision(offer, "leave"))


@pytest.mark.parametrize("do", [None, "leave"])
def test_nothing_is_decided_unseen(owner_client, evening, table, phone, do):
    evenings.slip(table, (30, 14))
    phone.score((7, 4))
    form = decision(offers(evening)[0], do)
    phone.score((5, 6))
    assert "changed in the meantime" in decide(owner_client, evening, form)
    assert (state_of(table).totals, offers(evening)[0].late.waiting) == ((30, 14), True)


def test_a_taking_that_is_undone_can_be_done_again(owner_client, evening, table, phone):
    evenings.slip(table, (30, 14))
    phone.score((7, 4))
    take(owner_client, evening)
    undo = {"form": "undo", "target": table.revisions.last().key}
    assert send(phone.client, table, undo).outcome == "dropped"
    assert send(owner_client, table, undo).outcome == "saved"
    assert (state_of(table).totals, sent(evening)) == ((30, 14), [[(7, 4)]])


def test_the_earlier_draw_comes_back_for_all_its_tables(owner_client, evening, table, phone):
    earlier = evenings.tables(evening)
    other = Offline(scanned(evening), earlier[1])
    redraw(evening)
    phone.score((7, 4))
    other.score((3, 8))
    assert "bring that draw back" in owner_client.get(at(evening, "evening-late")).text

    take(owner_client, evening)
    other.score((6, 5))

    assert evenings.tables(evening) == earlier
    assert [offer.taking for offer in offers(evening)] == [Taking.IN_PLACE]
    take(owner_client, evening)
    assert manches(state_of(earlier[1])) == [(3, 8), (6, 5)]


def test_once_the_new_draw_is_played_it_becomes_an_ordinary_match(
    owner_client, evening, table, phone
):
    redraw(evening)
    phone.score(*[(7, 4)] * 4)
    promised = decision(offers(evening)[0])
    evenings.play(evenings.tables(evening)[0], (6, 5))
    standing = evenings.standing(evening)

    page = decide(owner_client, evening, promised)
    assert "changed in the meantime" in page
    assert "outside the evening" in page
    form = decision(offers(evening)[0])
    for _tap in range(2):
        assert "scores are taken" in decide(owner_client, evening, form)

    table.refresh_from_db()
    assert (table.evening, table.round, table.table, table.hidden) == (None, None, None, False)
    assert all(seat.counts for seat in table.seats.all())
    assert evenings.standing(evening) == standing


def test_after_a_swap_the_secretary_is_told_whose_scores_they_were(
    owner_client, club, evening, table, phone
):
    one, other = evenings.ids(club, ["Bruno", "Dirk"])
    swapping.swap(club, Write(), evening=evening, round_pk=table.round_id, one=one, other=other)
    evenings.slip(table, (30, 14))
    phone.score((7, 4), (5, 6))

    assert "The phone had Anne, Bruno" in owner_client.get(at(evening, "evening-late")).text
    take(owner_client, evening)
    assert (state_of(table).names, len(state_of(table).manches)) == (("Anne", "Dirk"), 2)


def test_a_member_enters_a_match_that_they_reopened(owner_client, club, evening, table, phone):
    evenings.close(evening)
    matches.reopen(club, Write(), match=table)
    phone.score((9, 2))
    Offline(owner_client, table).score((7, 4))
    assert (manches(state_of(table)), sent(evening)) == ([(7, 4)], [[(9, 2)]])


def test_a_plain_form_is_kept_too(evening, table, phone):
    evenings.slip(table, (30, 14))
    form = points(7, 4) | {"after": "", "lineup": phone.lineup}
    page = phone.client.post(url("match-save", table), form, follow=True)
    assert "wait for the secretary" in page.text
    assert sent(evening) == [[(7, 4)]]


def test_what_cannot_be_kept_comes_back_with_its_cause(evening, table, phone, monkeypatch):
    evenings.slip(table, (30, 14))
    impossible = phone.enter(points(7, "x"))
    astray = send(phone.client, table, points(7, 4) | {"after": "never-arrived"})
    monkeypatch.setattr(late_saves, "MOST_KEPT", 1)

    assert "not a whole number" in impossible.content["refusal"]["notes"][0]["text"]
    assert "has been undone" in astray.content["refusal"]["notice"]
    assert phone.score((7, 4), (5, 6)) == ["saved", "refused"]
