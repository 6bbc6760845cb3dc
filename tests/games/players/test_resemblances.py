"""A look-alike name is seated at once, and asked about later."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.access import Role, Visit
from games.clubs.founding import found_club
from games.ledger.inserting import insert
from games.ledger.loading import load
from games.ledger.packing import pack
from games.ledger.saving import save
from games.ledger.spellings import sitter_of
from games.ledger.writes import Write, locked
from games.models import Link, Match, Revision
from games.play import matches
from games.play.entering import Choices, enter
from games.players.editing import add_player, edit_player, player_version, remove_player
from games.players.merging import merge
from games.players.resemblances import may_answer, note_lookalikes
from scoring.entries import Points
from scoring.notation import read_matches
from tests.evenings import play, state_of
from tests.forms import press
from tests.games.standings.reader import winter

QUESTION = "Is Katrijn the same person as Katrien?"


def named(club, name):
    return club.players.get(name=name)


def arrive(club, names, manches=(), **details):
    before = set(club.players.all())
    with locked(club):
        match = play(club, names, manches, **details)
        seated = [sitter.player for sitter in state_of(match).sitters]
        note_lookalikes(club, new=[one for one in seated if one not in before], seated=seated)
    return match


def questions(club):
    return dict(club.players.exclude(resembles=None).values_list("name", "resembles__name"))


def version(match):
    return Match.objects.get(pk=match.pk).version


def phone(club, kind="keep"):
    client = Client()
    client.get(reverse("link", args=[Link.objects.create(club=club, kind=kind).secret]))
    return client


def home(client, club):
    return client.get(club.get_absolute_url())


def told(answer):
    return [str(message) for message in answer.client.get(answer.url).context["messages"]]


def rename(club, old, new, guest=False):
    player = named(club, old)
    marks = {"name": new, "meant": new, "guest": guest, "retired": False}
    edit_player(club, Write(), player=player, version=player_version(player), **marks)


@pytest.fixture
def match(club):
    add_player(club, Write(), name="Katrien")
    return arrive(club, ("Katrijn", "Bruno"), [(7, 4)], finish=True)


def test_only_a_listed_player_who_is_not_at_the_table_is_asked_about(club):
    for name in ("Katrien", "Bruno", "Marleen", "Josephine", "Fien"):
        add_player(club, Write(), name=name)
    remove_player(club, Write(), player=named(club, "Marleen"))
    merge(club, Write(), spelling=named(club, "Josephine"), into=named(club, "Fien"))
    arrive(club, ("Katrijn", "Bruno", "Brunno", "Marlein"))
    arrive(club, ("Fien", "Josefine"))
    arrive(club, ("Josephina", "Wout", "Woutt"))
    assert questions(club) == {"Katrijn": "Katrien", "Josephina": "Fien"}


@pytest.mark.parametrize(("said", "seated"), [("Yes", "Katrien"), ("No", "Katrijn")])
def test_an_answer_ends_the_question_and_open_pages_hear_of_it(club, match, said, seated):
    client, playing = phone(club), play(club, ("Katrijn", "Bruno"))
    page, before, waiting = (
        home(client, club),
        (version(match), version(playing)),
        state_of(playing),
    )
    assert QUESTION in page.text
    assert press(page, said).url == club.get_absolute_url()
    assert QUESTION not in home(client, club).text
    assert state_of(match).names == (seated, "Bruno")
    assert version(match) > before[0]
    assert version(playing) > before[1]
    sent = {"after": waiting.head, "lineup": waiting.lineup, "choices": Choices()}
    enter(club, Write(), match=playing, given=Points((7, 4)), **sent)
    assert state_of(playing).outcome.standing.totals == (7, 4)


@pytest.mark.parametrize("said", ["Yes", "No"])
def test_a_double_tap_and_a_second_phone_are_one_success(club, match, owner_client, said):
    mine, theirs = home(owner_client, club), home(phone(club), club)
    press(mine, said)
    [success] = told(press(mine, said))
    assert told(press(theirs, said)) == [success]
    assert "in the meantime" not in success
    assert club.revisions.filter(action=Revision.Action.MERGE).count() == (said == "Yes")


@pytest.mark.parametrize(("first", "second"), [("Yes", "No"), ("No", "Yes")])
def test_the_first_answer_stands_and_the_other_is_told(club, match, owner_client, first, second):
    mine, theirs = home(owner_client, club), home(phone(club), club)
    press(mine, first)
    assert "settled otherwise" in told(press(theirs, second))[0]
    assert bool(named(club, "Katrijn").merged_into) == (first == "Yes")


def test_an_answer_merges_no_other_pair(club, match, owner_client):
    add_player(club, Write(), name="Wout")
    stranger = play(found_club(name="Elsewhere")).club.players.first()
    page = home(phone(club), club)
    assert "settled otherwise" in told(press(page, "Yes", {"known": named(club, "Wout").pk}))[0]
    for known in (stranger.pk, "x", "9" * 30):
        assert press(page, "Yes", {"known": known}).status_code == 400
    assert questions(club) == {"Katrijn": "Katrien"}
    assert not club.players.exclude(merged_into=None).exists()


def test_a_link_answers_only_while_it_reaches_every_match(club, match, owner_client):
    play(club, ("Katrijn", "Bruno"))
    client = phone(club)
    page = home(client, club)
    Match.objects.filter(pk=match.pk).update(created=timezone.now() - timedelta(hours=25))
    assert QUESTION not in home(client, club).text
    assert QUESTION not in home(phone(club, "watch"), club).text
    assert [press(page, said).status_code for said in ("Yes", "No")] == [403, 403]
    assert QUESTION in home(owner_client, club).text


def test_a_player_who_is_not_doubted_costs_no_query(club, match, django_assert_num_queries):
    bruno = named(club, "Bruno")
    with django_assert_num_queries(0):
        assert not may_answer(Visit(club, Role.SCOREKEEPER), bruno)
        note_lookalikes(club, new=[], seated=[bruno])


def merged(club, spelling, into):
    merge(club, Write(), spelling=named(club, spelling), into=named(club, into))


def reseated(club, match):
    stored = load(Match.objects.get(pk=match.pk))
    sitters = (stored.state.sitters[0], sitter_of(named(club, "Katrien")))
    with locked(club):
        save(club, Write(), stored, replace(stored.state, sitters=sitters), Revision.Action.DETAILS)


def removed(club, match):
    matches.set_hidden(club, Write(), match=match, hidden=True)
    remove_player(club, Write(), player=named(club, "Katrijn"))


def imported(club, match):
    [read] = read_matches("players: Katrijn, Katrien\npoints Katrijn: 7\npoints Katrien: 4\n")
    sitters = {name: sitter_of(named(club, name)) for name in ("Katrijn", "Katrien")}
    with locked(club):
        insert(club, [pack(club, read.record, read.outcome)], sitters)


ENDINGS = {
    "merged": lambda club, match: merged(club, "Katrijn", "Katrien"),
    "merged the other way": lambda club, match: merged(club, "Katrien", "Katrijn"),
    "met through a merge": lambda club, match: merged(club, "Bruno", "Katrien"),
    "new one renamed": lambda club, match: rename(club, "Katrijn", "Trees"),
    "known one renamed": lambda club, match: rename(club, "Katrien", "Trees"),
    "new one removed": removed,
    "known one removed": lambda club, match: remove_player(
        club, Write(), player=named(club, "Katrien")
    ),
    "met in a new match": lambda club, match: play(club, ("Katrien", "Katrijn")),
    "met through a correction": reseated,
    "met in an import": imported,
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_question_ends_by_other_routes(club, match, owner_client, ending):
    before = version(match)
    assert QUESTION in home(owner_client, club).text
    ENDINGS[ending](club, match)
    assert questions(club) == {}
    assert version(match) > before
    assert "the same person" not in home(owner_client, club).text


def test_the_question_outlasts_what_does_not_answer_it(club, match):
    rename(club, "Katrijn", "Katrijn", guest=True)
    play(club, ("Katrien", "Bruno"))
    add_player(club, Write(), name="Trees")
    merged(club, "Trees", "Katrien")
    assert questions(club) == {"Katrijn": "Katrien"}


def test_a_yes_that_moves_a_past_title_is_asked_about(club, owner_client):
    winter(club)
    for name in ("Katrien", "Katrien", "Katrien", "Katrijn", "Katrijn"):
        arrive(club, (name, "Bruno"), [(7, 4)], finish=True, played=date(2024, 2, 2))
    asked = press(home(owner_client, club), "Yes")
    assert "The title of “Winter” would go from Bruno to Katrien." in asked.text
    assert questions(club) == {"Katrijn": "Katrien"}
    assert press(asked, "Merge").url == club.get_absolute_url()
    assert named(club, "Katrijn").merged_into == named(club, "Katrien")
