from datetime import date

import pytest
from django.urls import reverse

from games.display.sides import shortened
from games.ledger.writes import Write
from games.models import Match
from games.play import matches
from scoring.entries import Status
from tests.evenings import play, state_of


@pytest.fixture
def start(owner_client, club):
    def send(*players, query="", **fields):
        usual = {"player": players, "preset": "classic", "until": "open"}
        return owner_client.post(reverse("new-match", args=[club.slug]) + query, usual | fields)

    return send


def newest():
    return state_of(Match.objects.latest("pk"))


def test_a_known_name_is_found_whatever_its_case_or_accents(club, start):
    play(club, ["Chloé", "Bruno"])
    start("chloe", " Dirk ")
    assert newest().names == ("Chloé", "Dirk")


def test_partners_sit_opposite(start):
    start("Anne", "Bruno", "Chloé", "Dirk", side_size=2)
    assert newest().record.sides == (("Anne", "Chloé"), ("Bruno", "Dirk"))


@pytest.mark.parametrize(
    ("players", "fields", "cause"),
    [
        (["Anne"], {}, "two to six players"),
        (["Anne", "anne"], {}, "cannot sit in two seats"),
        (["Anne", "B" * 61], {}, "at most 60 characters"),
        (["Anne", "Bruno", "Chloé"], {"side_size": 2}, "four or six"),
        (["Anne", "Bruno"], {"until": "points"}, "Say how many"),
        (["Anne", "Bruno"], {"time": "20:30"}, "A time needs a date"),
    ],
)
def test_a_refused_match_names_the_cause_and_adds_nobody(club, start, players, fields, cause):
    response = start(*players, **fields)
    assert response.status_code == 422
    assert cause in response.text
    assert 'name="player" value="Anne"' in response.text
    assert not club.players.exists()


def test_a_name_close_to_a_known_one_is_asked_about(club, start):
    play(club, ["Katrien", "Bruno"])
    assert "Yes, I meant Katrien" in start("Katrijn", "Bruno").text
    start("Katrijn", "Bruno", meant="Katrijn\tKatrien")
    assert newest().names == ("Katrien", "Bruno")
    start("Katrijn", "Bruno", new="Katrijn")
    assert newest().names == ("Katrijn", "Bruno")


def test_without_a_script_a_tap_on_a_name_takes_the_next_seat(club, start):
    play(club)
    response = start("Bruno", seat="Anne")
    assert response.context["form"].seated == ["Bruno", "Anne"]
    assert Match.objects.count() == 1


def test_recent_players_come_first(club, owner_client):
    play(club, ["Zoë", "Yves"])
    play(club, ["Anne", "Bruno"], played=date(2020, 1, 1))
    response = owner_client.get(reverse("new-match", args=[club.slug]))
    assert response.context["roster"]["names"] == ["Yves", "Zoë", "Anne", "Bruno"]


def test_changing_players_finishes_the_match(club, start):
    match = play(club, manches=[(7, 4)])
    start("Anne", "Bruno", "Chloé", query=f"?after={match.uuid}")
    assert state_of(match).status is Status.FINISHED
    assert newest().names == ("Anne", "Bruno", "Chloé")


def test_the_rematch_of_an_old_evening_stays_on_that_evening(club):
    match = play(club, manches=[(7, 4)], played=date(2020, 1, 1))
    assert matches.rematch(club, Write(), match=match).match.day == date(2020, 1, 1)


def test_short_names_stay_apart():
    assert shortened(["Marie", "Marianne", "Jo", "Dirk"]) == ["Marie", "MariA", "Jo", "Dirk"]
    assert len(set(shortened(["Jean A", "Jean B", "Jean Ab", "Jean"]))) == 4
