"""A name that is mistyped, shortened or turned round, and a player who should not be there."""

from dataclasses import replace

import pytest
from django.urls import reverse

from games.corrections.details import Details, Sitting, change_details
from games.corrections.history import history_of
from games.ledger.writes import Write
from games.play.matches import set_hidden
from games.play.regulars import names_in
from games.play.undoable import latest_undoable
from games.play.undoing import undo
from games.players.editing import add_player, player_version
from games.players.lookalikes import lookalike
from games.standings.leaderboard import lines_of
from games.transfer.importing import undo_import
from tests.evenings import play, state_of
from tests.files import bring_in

KNOWN = ["Rita Maes", "Luc Bogaert", "Jan De Smet", "Marie-Claire Dupont", "Anne"]


def listed(club):
    return [line.name for line in lines_of(club)]


def remove(client, club, name):
    address = reverse("player-remove", args=[club.slug, club.players.get(name=name).pk])
    return client.post(address, {"key": f"remove-{name}"})


@pytest.mark.parametrize("crowd", [0, 3000])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "Rita Maes") for typed in ("Rita", "MAES", "R. Maes", "Rita M.", "Maes, Rita")),
        *((typed, "Luc Bogaert") for typed in ("Bogaert Luc", "Bogart Luc", "Luc Bogart")),
        ("De Smet", "Jan De Smet"),
        ("Claire", "Marie-Claire Dupont"),
        ("Ann", "Anne"),
        ("Anne Peeters", "Anne"),
        ("Desmet", "Jan De Smet"),
        *((typed, None) for typed in ("Rita Maes", "Piet Maes", "P. Maes", "Bruno", "R.", "-")),
    ],
)
def test_a_part_of_a_name_or_its_words_turned_round_look_like_it(typed, meant, crowd):
    assert lookalike(typed, [*(f"Speler {n} Aerts" for n in range(crowd)), *KNOWN]) == meant


def test_undoing_an_import_keeps_a_player_who_was_added_by_hand(club):
    add_player(club, Write(), name="Zoë")
    undo_import(club, Write(), pk=bring_in(club, "Zoe,Yves\n7,4\n")["import"])
    assert listed(club) == ["Zoë"]


def test_a_player_who_went_with_an_import_can_be_added_by_hand(club):
    undo_import(club, Write(), pk=bring_in(club, "Zoe,Yves\n7,4\n")["import"])
    add_player(club, Write(), name="Zoë")
    add_player(club, Write(), name="Yvess")
    assert listed(club) == ["Yvess", "Zoë"]


def test_a_player_without_matches_is_offered_last_and_can_be_removed(club, owner_client):
    play(club)
    add_player(club, Write(), name="Aaa")
    set_hidden(club, Write(), match=play(club, ["Anne", "Brno"]), hidden=True)
    assert names_in(club).offered == ["Anne", "Bruno", "Aaa", "Brno"]
    statuses = [
        remove(owner_client, club, name).status_code for name in ("Aaa", "Aaa", "Brno", "Anne")
    ]
    assert statuses == [302, 302, 302, 422]
    assert names_in(club).offered == listed(club) == ["Anne", "Bruno"]
    add_player(club, Write(), name="aaa")
    play(club, ["Anne", "Brno"])
    assert listed(club) == ["aaa", "Anne", "Brno", "Bruno"]


def test_a_removed_player_stays_in_the_history_and_comes_back_with_it(club, owner_client):
    state = state_of(match := play(club, ["Anne", "Brno"], [(7, 4)]))
    mended = replace(Details.of(state), sittings=(Sitting("Anne", 0), Sitting("Bruno", 1)))
    seen = {"version": state.details_version, "is_seen": lambda *_surprise: True}
    change_details(club, Write(), match=match, details=mended, **seen)
    remove(owner_client, club, "Brno")
    assert listed(club) == ["Anne", "Bruno"]
    match.refresh_from_db()
    assert history_of(match).lines[0].differences[0].old == "Anne, Brno"
    undo(club, Write(), match=match, key=latest_undoable(match).key)
    assert "Brno" in listed(club)


def test_a_removed_player_is_not_offered_for_a_merge_and_gives_up_the_name(club, owner_client):
    play(club)
    add_player(club, Write(), name="Greta")
    remove(owner_client, club, "Greta")
    anne, greta = (club.players.get(name=name) for name in ("Anne", "Greta"))
    pages = [reverse("player-edit", args=[club.slug, player.pk]) for player in (anne, greta)]
    assert "Greta</option>" not in owner_client.get(pages[0]).text
    assert "has been removed" in owner_client.get(pages[1]).text
    owner_client.post(pages[0], {"name": "Greta", "version": player_version(anne)})
    assert listed(club) == ["Bruno", "Greta"]
    assert club.players.get(name="Greta") == anne
