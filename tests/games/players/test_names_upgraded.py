"""Players whom version 1 told apart, and whose names now count as one."""

from dataclasses import replace
from datetime import date
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from games.clubs.founding import found_club
from games.corrections.details import Details, change_details
from games.ledger.naming import player_named
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write
from games.models import Account, Player
from games.players.editing import add_player, edit_player, player_version, remove_player
from games.players.merging import merge, unmerge
from games.transfer.fingerprints import digest_of_keys
from scoring.former_names import former_fold
from scoring.names import fold, tidy
from tests.evenings import PASSWORD, play, state_of, url
from tests.files import bring_in, careers, taken_out
from tests.names import NEED_THEIR_MARKS, ONE_NAME
from tests.queued_saves import points, send

MIGRATION = import_module("games.migrations.0005_fold_more_names")
PAIRS = [
    ("Işıl", "IŞIL", "IŞIL (2)"),
    ("Jean-Luc", "Jean\u2011Luc", "Jean\u2011Luc (2)"),
    ("Rita", "\u2068Rita\u2069", "Rita (2)"),
    ("D'Hondt", "D\u00b4Hondt", "D\u00b4Hondt (2)"),
]
each_pair = pytest.mark.parametrize(("first", "second", "numbered"), PAIRS)


def upgrade(club, **names):
    """Gives players the names and keys that version 1 stored, and returns them upgraded."""
    players = [club.players.get(name=name) for name in names]
    for player, name in zip(players, names.values(), strict=True):
        club.players.filter(pk=player.pk).update(name=name, folded=former_fold(name))
    MIGRATION.upgrade(apps, SimpleNamespace(connection=connection))
    return [Player.objects.get(pk=player.pk) for player in players]


def test_the_upgrade_folds_as_the_site_does():
    names = [name for spellings in ONE_NAME for name in spellings] + NEED_THEIR_MARKS
    names += ["a".join(map(chr, range(at, at + 32))) for at in range(0xA0, 0x3200, 32)]
    assert [MIGRATION.fold(name) for name in names] == [fold(name) for name in names]


@each_pair
def test_both_stay_and_the_merge_is_offered(club, owner_client, first, second, numbered):
    play(club, ("A", "Wout"), [(7, 4)], finish=True)
    play(club, ("B", "Wout"), [(3, 8)], finish=True)
    one, other = upgrade(club, A=first, B=second)
    assert [careers(club)[name][0].points for name in (first, numbered)] == [7, 3]
    page = owner_client.get(club.get_absolute_url()).text
    assert f"/{other.pk}/" in page
    assert "(2) the same person as" in page
    answer = {"key": "k" * 32, "known": one.pk, "same": "yes"}
    owner_client.post(reverse("player-resemblance", args=[club.slug, other.pk]), answer)
    assert careers(club)[first][0].points == 10


@each_pair
def test_two_who_sat_together_are_corrected_exported_and_rebuilt(club, first, second, numbered):
    match = play(club, ("A", "B"), [(7, 4)], finish=True)
    one, other = upgrade(club, A=first, B=second)
    assert other.resembles is None
    state = state_of(match)
    details = replace(Details.of(state), title="Final")
    change_details(club, Write(), match=match, version=state.details_version, details=details)
    rebuild(club)
    assert [sitter.player for sitter in state_of(match).sitters] == [one, other]
    for kind in ("wippen", "csv"):
        elsewhere = found_club(name=kind, slug=kind)
        bring_in(elsewhere, taken_out(club, kind))
        assert careers(elsewhere) == careers(club)
        assert careers(club).keys() == {first, numbered}


@each_pair
def test_waiting_saves_land_with_the_right_player(club, owner_client, first, second, numbered):
    match = play(club, ("A", "B"))
    lineup = state_of(match).lineup
    one, other = upgrade(club, A=first, B=second)
    assert send(owner_client, match, points(7, 4) | {"lineup": lineup}).outcome == "saved"
    start = {"form": "start", "player": [second, first], "preset": "classic", "until": "open"}
    assert send(owner_client, club, start).outcome == "saved"
    assert [sitter.player for sitter in state_of(club.matches.latest("pk")).sitters] == [other, one]
    assert player_named(club, numbered) == other
    assert club.players.count() == 2


def test_a_renamed_namesake_gives_up_its_old_spelling(club):
    play(club, ("A", "B"))
    one, other = upgrade(club, A="Işıl", B="IŞIL")
    marks = {"name": "Işıl K.", "meant": "Işıl K.", "guest": False, "retired": False}
    edit_player(club, Write(), player=other, version=player_version(other), **marks)
    assert player_named(club, "IŞIL") == one


def test_a_spelling_that_was_merged_leaves_the_name_to_its_player(club):
    play(club, ("A", "Wout"), [(7, 4)], finish=True)
    play(club, ("B", "Wout"), [(3, 8)], finish=True)
    merge(club, Write(), spelling=player_named(club, "A"), into=player_named(club, "B"))
    spelling, holder = upgrade(club, A="Rita", B="\u202aRita\u202c")
    assert (spelling.name, spelling.resembles, holder.name) == ("Rita (2)", None, "Rita")
    unmerge(club, Write(), spelling=spelling)
    assert [player_named(club, name) for name in ("Rita", "Rita (2)")] == [holder, spelling]


def test_a_removed_player_leaves_the_name_to_one_who_plays(club):
    add_player(club, Write(), name="A")
    remove_player(club, Write(), player=player_named(club, "A"))
    play(club, ("B", "Wout"), [(7, 4)], finish=True)
    gone, playing = upgrade(club, A="IŞIL", B="Işıl")
    assert (gone.resembles, playing.name, player_named(club, "IŞIL")) == (None, "Işıl", playing)


def test_long_empty_and_taken_names_all_come_through(club):
    play(club, tuple("ABCDEF"))
    long = "x" * 59
    names = {"A": long + "i", "B": long + "ı", "C": "\u202e", "D": "Isil (2)"}
    players = upgrade(club, **names, E="Işıl", F="IŞIL")
    expected = [long + "i", "x" * 56 + " (2)", "?", "Isil (2)", "Işıl", "IŞIL (3)"]
    assert [player.name for player in players] == expected
    assert [player.folded for player in players] == [fold(tidy(name)) for name in expected]


@each_pair
def test_a_file_that_version_1_imported_adds_nothing(club, first, second, numbered):
    def sheet(*names):
        rows = (f"2025-03-0{n},{name},7\n2025-03-0{n},Wout,4\n" for n, name in enumerate(names, 1))
        return "date,player,points\n" + "".join(rows)

    bring_in(club, sheet("A", "B"))
    for day, name in enumerate((first, second), 1):
        digest = digest_of_keys(date(2025, 3, day), [[former_fold(name)], ["wout"]], [(7, 4)])
        club.matches.filter(day__day=day).update(fingerprint=f"{digest}-1", day=date(2024, 1, 20))
    upgrade(club, A=first, B=second)
    done = bring_in(club, sheet(first, second, first))
    assert (done["added"], done["known"]) == (1, 2)


@each_pair
def test_two_accounts_each_sign_in_as_before(club, client, first, second, numbered):
    names = (first, second, "\u202aIrmak\u202c", "Aydın")
    for name in names:
        account = Account(username=name, folded=former_fold(name))
        account.password = Account.objects.get(username="Olga").password
        account.save()
    ids = [Account.objects.get(username=name).pk for name in names]
    upgrade(club)
    for name, pk in zip((first, second, "irmak", "AYDIN"), ids, strict=True):
        client.logout()
        client.post(reverse("sign-in"), {"username": name, "password": PASSWORD})
        assert client.session["_auth_user_id"] == str(pk)


def test_no_stored_or_typed_text_turns_a_page_round(club, owner_client):
    match = play(club, ("A", "\u202eWout"), [(7, 4)])
    club.matches.update(title="\u202eCup", note="\u2067Rain")
    version = state_of(match).details_version
    upgrade(club, A="Ri\u202eta")
    assert (state_of(match).names, state_of(match).details_version) == (("Rita", "Wout"), version)
    typed = {"key": "k" * 32, "name": "\u202ewout"}
    pages = [
        owner_client.get(url("match", match)).text,
        owner_client.post(reverse("player-add", args=[club.slug]), typed).text,
    ]
    assert ("Cup" in pages[0], "already a player called Wout" in pages[1]) == (True, True)
    for mark in ("\u202e", "\\u202e", "\u2067", "\\u2067"):
        assert not any(mark in page for page in pages)
