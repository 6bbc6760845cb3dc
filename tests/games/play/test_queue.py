"""What a phone's queue may send: matches that it began by itself, and when it made each save."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from games.ledger.writes import Write
from games.models import Link, Match, Revision
from games.play import matches
from games.play.dating import made_at
from scoring.seating import Seating
from tests.evenings import play, state_of, url
from tests.forms import press
from tests.queued_saves import points, send

TWO_DAYS = timedelta(days=2)


def start(*players, **more):
    terms = {"player": players, "preset": "classic", "until": "open"}
    return {"form": "start", "id": uuid4()} | terms | more


def is_about(time, ago):
    return abs(timezone.now() - ago - time) < timedelta(minutes=2)


def test_a_match_gets_the_phones_id_and_its_time_once(club, owner_client):
    fields = start("Anne", "Bruno", dealer=0)
    for ago in (TWO_DAYS, TWO_DAYS + timedelta(hours=1)):
        answer = send(owner_client, club, fields, key="the-start", ago=ago)
    match = Match.objects.get()
    assert (match.uuid, state_of(match).dealer) == (fields["id"], 0)
    assert is_about(match.time, TWO_DAYS)
    assert answer.content["match"] == url("match", match)
    assert answer.content["lineup"] == state_of(match).lineup


def test_fridays_rematch_is_fridays_and_sundays_is_sundays(club, owner_client):
    send(owner_client, club, start("Anne", "Bruno"), ago=TWO_DAYS)
    send(owner_client, Match.objects.get(), points(7, 4))
    friday = {"form": "rematch", "id": uuid4()}
    answer = send(owner_client, Match.objects.get(), friday, ago=TWO_DAYS)
    second = Match.objects.get(uuid=friday["id"])
    assert is_about(second.time, TWO_DAYS)
    assert not answer.content["snapshots"][0]["handsOn"]
    owner_client.post(url("match-save", second), {"form": "rematch"})
    assert is_about(Match.objects.latest("pk").time, timedelta())


@pytest.mark.parametrize(
    ("made", "sent"), [("2000", "1000"), ("0", "1790000000000"), ("1000", "1000")]
)
def test_no_save_is_dated_in_the_future_or_by_an_unset_clock(made, sent):
    assert is_about(made_at(made=made, sent=sent), timedelta())


@pytest.mark.parametrize("made", ["", "-1", "1.5", "9" * 5000, "²"])
def test_a_time_that_is_none_is_ignored(made):
    assert made_at(made=made, sent="1000") is None


def test_a_rematch_of_another_day_is_another_match(club, owner_client):
    old = play(club, manches=[(7, 4)])
    today = matches.rematch(club, Write(), match=old).match
    send(owner_client, today, points(3, 8))
    answer = send(owner_client, old, {"form": "rematch"}, ago=TWO_DAYS)
    assert answer.content["match"] != url("match", today)


def test_a_look_alike_name_blocks_nothing_and_is_asked_about_at_the_table(club, owner_client):
    play(club, ["Katrien", "Bruno"])
    answer = send(owner_client, club, start("Katrijn", "Bruno"))
    assert "Is Katrijn the same person as Katrien?" in answer.content["snapshots"][0]["panels"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (start("Anne", "anne"), "cannot sit in two seats"),
        (start("Anne", "Bruno", preset="other"), "Select a valid choice"),
        ({"form": "withdraw", "target": "the-same-key"}, "not one of this page"),
    ],
)
def test_a_refusal_names_its_cause(club, owner_client, fields, cause):
    answer = send(owner_client, club, fields, key="the-same-key")
    assert cause in answer.content["refusal"]["notice"]
    assert not Match.objects.exists()


def test_an_id_that_the_club_has_is_not_used_again(club, owner_client):
    answer = send(owner_client, club, start("Els", "Dirk", id=play(club).uuid))
    assert "in the club already" in answer.content["refusal"]["notice"]


def test_a_withdrawn_save_that_arrives_after_all_is_not_taken(club, owner_client):
    match = play(club)
    assert send(owner_client, club, {"form": "withdraw", "target": "slow-save"}).outcome == "saved"
    assert send(owner_client, match, points(7, 4), key="slow-save").outcome == "refused"
    assert state_of(match).manches == ()


def test_withdrawing_what_is_undone_already_undoes_nothing_more(club, owner_client):
    match = play(club, manches=[(7, 4)])
    send(owner_client, match, points(3, 8), key="the-second")
    for _try in range(2):
        send(owner_client, club, {"form": "withdraw", "target": "the-second"})
    assert len(state_of(match).manches) == 1
    assert Revision.objects.filter(undoes__isnull=False).count() == 1


def test_the_plain_form_remembers_partners_and_two_of_them_start_one_match(club, owner_client):
    names = ["Anne", "Bruno", "Chloé", "Dirk"]
    old = play(club, names, [(7, 4)], seating=Seating.partners(4, 2))
    address = f"{reverse('new-match', args=[club.slug])}?after={old.uuid}"
    pages = [owner_client.get(address) for _phone in range(2)]
    landed = [press(page, "Start").url for page in pages]
    assert landed == [url("match", old.rematches.get())] * 2
    assert state_of(old.rematches.get()).seating == Seating.partners(4, 2)


def test_games_can_be_kept_only_where_the_phone_may_record(club, client, owner_client):
    def offered(visitor):
        return visitor.get(reverse("play-clubs")).json()["clubs"]

    client.get(f"/l/{Link.objects.create(club=club, kind='watch').secret}/")
    assert offered(client) == []
    client.get(f"/l/{Link.objects.create(club=club, kind='keep').secret}/")
    assert offered(client) == offered(owner_client) == [{"name": "De Kroon", "url": "/c/kroon/"}]
