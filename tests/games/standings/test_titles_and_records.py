"""No title moves unasked, and no holder of a record is left out."""

import re
from datetime import date
from html import unescape

import pytest
from django.urls import reverse

from games.ledger.writes import Write
from games.players.editing import player_version
from games.standings.bests import club_bests
from games.standings.seasons.selectors import titles_of
from games.standings.seasons.services import add_season
from tests.evenings import play
from tests.games.standings.reader import winter, words


def duels(club, players, times, played=date(2024, 2, 2)):
    for _ in range(times):
        play(club, players, [(7, 4)], finish=True, played=played)


def champions(club):
    return [title.names for title in titles_of(club)]


def seen_in(answer):
    return list(map(unescape, re.findall(r'name="seen" value="([^"]*)"', answer.text)))


def mark(client, club, name, **fields):
    player = club.players.get(name=name)
    form = {"name": name, "version": player_version(player), **fields}
    return client.post(reverse("player-edit", args=[club.slug, player.pk]), form)


def test_a_guest_mark_that_moves_a_past_title_is_asked_about_both_ways(club, owner_client):
    winter(club)
    duels(club, ("Anne", "Bruno"), 5)
    asked = mark(owner_client, club, "Anne", guest="on")
    assert "The title of “Winter” would go from Anne to Bruno." in asked.text
    assert (asked.status_code, champions(club)) == (422, ["Anne"])
    mark(owner_client, club, "Anne", guest="on", seen=seen_in(asked))
    assert champions(club) == ["Bruno"]
    assert "from Bruno to Anne" in mark(owner_client, club, "Anne", seen=seen_in(asked)).text
    assert "nobody would hold it" in mark(owner_client, club, "Bruno", guest="on").text


def test_a_change_that_moves_no_past_title_is_not_asked_about(club, owner_client):
    winter(club)
    add_season(club, Write(), name="Now", first=club.today, last=club.today)
    duels(club, ("Anne", "Bruno"), 5)
    duels(club, ("Bruno", "Anne"), 5, club.today)
    assert mark(owner_client, club, "Bruno", guest="on").status_code == 302
    assert mark(owner_client, club, "Anne", retired="on").status_code == 302
    assert champions(club) == ["Anne", "Anne"]


def test_a_merge_that_moves_a_past_title_is_asked_about(club, owner_client):
    winter(club)
    duels(club, ("Anne", "Bruno"), 3)
    duels(club, ("Annie", "Bruno"), 2)
    anne, annie = (club.players.get(name=name).pk for name in ("Anne", "Annie"))
    address = reverse("player-merge", args=[club.slug, anne])
    for form, before, after in (({}, "Bruno", "Anne"), ({"do": "unmerge"}, "Anne", "Bruno")):
        asked = owner_client.post(address, {"spelling": annie, **form})
        assert champions(club) == [before]
        owner_client.post(address, {"spelling": annie, "seen": seen_in(asked), **form})
        assert champions(club) == [after]


@pytest.mark.parametrize("kind", ["wins", "peak", "best_streak", "points", "best_manche"])
def test_everyone_who_is_level_holds_a_record(club, owner_client, kind):
    winners = [f"Winner {letter}" for letter in "ABCDEFGH"]
    for number, name in enumerate(winners):
        duels(club, (name, f"Loser {number}"), 2)
    assert sorted({feat.name for feat in club_bests(club)[kind]}) == winners
    assert "2 more players are level Winner G" in words(owner_client, "records/")
