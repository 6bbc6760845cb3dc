import pytest
from django.urls import reverse

from games.clubs.founding import found_club
from games.ledger.ratings import Career
from games.ledger.writes import Write
from games.models import Seat
from games.play import matches
from games.players.editing import player_version
from games.players.merging import merge, unmerge
from tests.evenings import play, url


def named(club, name):
    return club.players.get(name=name)


def at(name, player):
    return reverse(name, args=[player.club.slug, player.pk])


def edit(client, player, **fields):
    form = {"name": player.name, "version": player_version(player)} | fields
    return client.post(at("player-edit", player), form)


def played(club):
    return {p.name: Career.unpack(p.career).matches for p in club.players.exclude(career="")}


def test_a_name_close_to_a_known_one_asks_first(owner_client, club):
    play(club)
    where = reverse("player-add", args=[club.slug])
    assert "Did you mean Bruno?" in owner_client.post(where, {"name": "Brunno"}).text
    assert owner_client.post(where, {"name": "Brunoo", "meant": "Brunno"}).status_code == 422
    owner_client.post(where, {"name": "Brunno", "meant": "Brunno", "guest": "on"})
    assert [player.name for player in club.players.filter(guest=True)] == ["Brunno"]
    assert "Did you mean Bruno?" in edit(owner_client, named(club, "Anne"), name="Bruna").text


def test_a_name_is_taken_whatever_its_case_or_accents(owner_client, club):
    play(club)
    answer = edit(owner_client, named(club, "Anne"), name="BRUNÓ")
    assert "There is already a player called Bruno." in answer.text
    assert edit(owner_client, named(club, "Anne"), name="Ánne").status_code == 302
    assert {player.name for player in club.players.all()} == {"Ánne", "Bruno"}


def test_renaming_and_retiring_keep_the_history(owner_client, club):
    play(club, manches=[(7, 4)], finish=True)
    edit(owner_client, named(club, "Anne"), name="Annie", retired="on")
    assert named(club, "Annie").retired
    assert played(club) == {"Annie": 1, "Bruno": 1}


def test_a_late_change_to_a_player_shows_the_saved_one(owner_client, club):
    play(club)
    anne = named(club, "Anne")
    edit(owner_client, anne, name="Annie")
    answer = edit(owner_client, anne, name="Anneke")
    assert answer.status_code == 409
    assert "<b>Annie</b>" in answer.text
    assert 'value="Anneke"' in answer.text


def test_a_merge_joins_two_histories_and_undoing_it_parts_them(owner_client, club):
    for name in ("Anne", "Ann"):
        play(club, (name, "Bruno"), [(7, 4)], finish=True)
    before = list(Seat.objects.order_by("pk").values())
    where, form = at("player-merge", named(club, "Anne")), {"spelling": named(club, "Ann").pk}
    assert "Undo the merge" in owner_client.post(where, form, follow=True).text
    assert played(club) == {"Anne": 2, "Bruno": 2}
    owner_client.post(where, form | {"do": "unmerge"})
    assert list(Seat.objects.order_by("pk").values()) == before


@pytest.mark.parametrize(
    ("parted", "left"), [("An", {"An": 1, "Anne": 2}), ("Ann", {"Ann": 2, "Anne": 1})]
)
def test_a_chain_of_merges_parts_at_any_link(club, parted, left):
    for name in ("An", "Ann", "Anne"):
        play(club, (name, "Bruno"), [(7, 4)], finish=True)
    merge(club, Write(), spelling=named(club, "An"), into=named(club, "Ann"))
    merge(club, Write(), spelling=named(club, "Ann"), into=named(club, "Anne"))
    unmerge(club, Write(), spelling=named(club, parted))
    assert played(club) == left | {"Bruno": 3}


@pytest.mark.parametrize("hidden", [False, True])
def test_two_who_sat_together_are_not_merged(owner_client, club, hidden):
    match = play(club, title="Kermis")
    matches.set_hidden(club, Write(), match=match, hidden=hidden)
    form = {"spelling": named(club, "Bruno").pk}
    answer = owner_client.post(at("player-merge", named(club, "Anne")), form)
    assert answer.status_code == 422
    assert "Kermis" in answer.text
    assert url("match", match) in answer.text
    assert not club.players.exclude(merged_into=None).exists()


def test_another_clubs_player_is_out_of_reach(owner_client, club):
    play(club)
    other = play(found_club(name="Elsewhere"), ("Xavier", "Yves")).club
    stranger = named(other, "Yves")
    assert (
        owner_client.get(reverse("player-edit", args=[club.slug, stranger.pk])).status_code == 404
    )
    answer = owner_client.post(at("player-merge", named(club, "Anne")), {"spelling": stranger.pk})
    assert (answer.status_code, named(other, "Yves").merged_into) == (422, None)
