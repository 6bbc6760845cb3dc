from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.urls import reverse

from games.clubs.founding import found_club
from games.ledger import inserting
from games.ledger.loading import load
from games.ledger.rebuilding import rebuild
from games.ledger.refusals import Refused
from games.ledger.saving import save
from games.ledger.writes import Write, locked
from games.models import Match, Player, Seat
from games.play import matches
from games.players.listing import left_by_undone_imports
from games.transfer.import_plan import plan_import
from games.transfer.importing import import_matches, undo_import
from scoring.entries import Points
from scoring.rules import FLEMISH
from tests.evenings import add_manche, play, state_of
from tests.files import NOTEBOOK, bring_in, careers, read, taken_out

RECORD = "players: Anne, Bruno\npoints Anne: 6\npoints Bruno: 5\n"
ID = "id: 6f1e0c52-3a0e-4b0e-9d59-0d3c1a7f2b11\n"


def counts(subject):
    return subject["added"], subject["known"]


def test_the_same_file_twice_adds_nothing(club):
    assert counts(bring_in(club, NOTEBOOK)) == (2, 0)
    assert counts(bring_in(club, NOTEBOOK)) == (0, 2)
    assert (club.matches.count(), club.imports.count()) == (2, 1)
    anne = careers(club)["Anne"][0]
    assert (anne.matches, anne.wins, anne.manches, anne.points) == (2, 1, 3, 16)


def test_a_grown_sheet_adds_only_its_new_matches_even_with_its_columns_moved(club):
    bring_in(club, NOTEBOOK)
    grown = "date;CHLOE;Bruno;Anne\n13/3/26;;5;6\n13/3/26;;4;7\n20/3/26;6;2;3\n27/3/26;9;2;\n"
    assert counts(bring_in(club, grown)) == (1, 2)
    assert sorted(careers(club)) == ["Anne", "Bruno", "Chloé"]


def test_two_equal_matches_both_count_and_a_third_can_follow(club):
    assert counts(bring_in(club, "---\n".join([RECORD] * 2))) == (2, 0)
    assert counts(bring_in(club, "---\n".join([RECORD] * 3))) == (1, 2)


def test_a_fingerprint_never_changes_between_versions(club):
    assert read(club, RECORD).matches[0].fingerprint == "9615e13fc048d164f136cffda8845607-1"


def test_an_id_decides_over_the_scores(club):
    bring_in(club, RECORD)
    assert counts(bring_in(club, ID + RECORD)) == (1, 0)
    assert counts(bring_in(club, ID + RECORD.replace("6", "9"))) == (0, 1)


def test_an_id_twice_in_one_file_is_an_error(club):
    [remark] = read(club, f"{ID}{RECORD}---\n{ID}{RECORD}").remarks
    assert (remark.line, remark.is_error) == (6, True)
    assert "same id as the one at line 1" in remark.text


def test_corrections_leave_a_match_known(club):
    bring_in(club, NOTEBOOK)
    first, second = club.matches.order_by("order")
    with locked(club):
        stored = load(first)
        mended = stored.state.spliced(0, 1, stored.state.manches[0]._replace(entry=Points((2, 9))))
        save(club, Write(), stored, replace(mended, played=date(2020, 1, 1)), "correct")
    matches.set_hidden(club, Write(), match=second, hidden=True)
    club.players.filter(name="Anne").update(name="Annie", folded="annie")
    assert plan_import(club, read(club, NOTEBOOK)).hidden == 1
    assert counts(bring_in(club, NOTEBOOK)) == (0, 2)
    assert club.players.count() == 3


def test_of_two_imports_that_were_judged_together_the_second_adds_nothing(club):
    readings = [read(club, NOTEBOOK), read(club, NOTEBOOK)]
    done = [import_matches(club, Write(), name="file", reading=one).subject for one in readings]
    assert list(map(counts, done)) == [(2, 0), (0, 2)]


def test_a_failure_half_way_saves_nothing(club, monkeypatch):
    def fail(*args, **kwargs):
        raise OSError

    monkeypatch.setattr(inserting, "replay", fail)
    with pytest.raises(OSError):  # noqa: PT011
        bring_in(club, NOTEBOOK)
    assert (club.matches.count(), club.players.count(), club.imports.count()) == (0, 0, 0)


def test_old_matches_are_rated_before_later_ones(club):
    play(club, manches=[(2, 9)], finish=True, played=date(2026, 4, 1))
    bring_in(club, NOTEBOOK)
    bring_in(club, RECORD)
    imported = careers(club)
    assert imported["Anne"][0].form == "WWLL"
    rebuild(club)
    assert careers(club) == imported


def test_a_merged_spelling_sits_as_itself_but_not_beside_its_player(club):
    annie = Player.objects.create(club=club, name="Annie", folded="annie")
    anne = Player.objects.create(club=club, name="Anne", folded="anne", merged_into=annie)
    bring_in(club, RECORD)
    assert Seat.objects.values_list("entered_as", "player").get(position=0) == (anne.pk, annie.pk)
    with pytest.raises(Refused, match="“Anne” and “Annie” are both Annie"):
        bring_in(club, RECORD.replace("Bruno", "Annie"))


def test_a_time_is_the_clubs_and_an_open_match_is_declared_finished(db):
    club = found_club(name="Tokyo", time_zone="Asia/Tokyo")
    bring_in(club, "date: 2026-03-13 08:00\n" + RECORD)
    assert Match.objects.values_list("time", "day", "declared").get() == (
        datetime(2026, 3, 12, 23, tzinfo=UTC),
        date(2026, 3, 13),
        "finished",
    )


def test_an_imported_match_in_play_can_be_carried_on(club):
    bring_in(club, "ends: 2 manches\n" + RECORD)
    add_manche(club.matches.get(), (3, 8))
    assert state_of(club.matches.get()).outcome.standing.winners == (1,)


def test_a_notebook_takes_the_clubs_rules(db):
    club = found_club(name="Gent", rules=FLEMISH)
    bring_in(club, NOTEBOOK)
    assert {state_of(match).rules for match in club.matches.all()} == {FLEMISH}


def test_guests_and_retired_apply_to_new_players_alone(club):
    play(club, ("Anne", "Zoë"))
    bring_in(club, "guests: Anne, Bruno\nretired: Anne, Bruno\n" + RECORD)
    assert [p.name for p in club.players.filter(guest=True, retired=True)] == ["Bruno"]
    assert club.players.filter(guest=False, retired=False).count() == 2


@pytest.mark.parametrize("file", [NOTEBOOK, ID + RECORD.replace("Bruno", "Chloé")])
def test_an_undone_import_is_hidden_and_the_file_brings_it_back(club, file):
    play(club, manches=[(2, 9)], finish=True, played=date(2026, 4, 1))
    before = careers(club), taken_out(club)
    done = bring_in(club, file)
    with_it = careers(club)
    undo_import(club, Write(), pk=done["import"])
    assert (careers(club), taken_out(club)) == before
    assert club.matches.filter(hidden=True).count() == done["added"]
    assert [player.name for player in left_by_undone_imports(club)] == ["Chloé"]
    assert plan_import(club, read(club, file)).new_names == ["Chloé"]
    assert counts(bring_in(club, file)) == counts(done)
    assert careers(club) == with_it
    assert bring_in(club, file)["added"] == 0
    actions = club.revisions.filter(match=None).order_by("pk").values_list("action", flat=True)
    assert list(actions) == ["import", "undo-import", "import", "import"]


def test_a_name_can_be_matched_to_a_player_after_an_undo(club):
    play(club, ("Annie", "Bruno"))
    undo_import(club, Write(), pk=bring_in(club, RECORD)["import"])
    bring_in(club, RECORD, aliases={"anne": club.players.get(name="Annie").pk})
    assert sorted(careers(club)) == ["Annie", "Bruno"]


def test_another_clubs_import_and_players_are_out_of_reach(club):
    other = found_club(name="Other")
    done = bring_in(other, NOTEBOOK)
    with pytest.raises(Refused):
        undo_import(club, Write(), pk=done["import"])
    bring_in(club, RECORD, aliases={"anne": other.players.get(name="Chloé").pk})
    assert sorted(careers(club)) == ["Anne", "Bruno"]


def test_the_players_of_an_undone_import_leave_the_lists(club, owner_client):
    play(club, manches=[(2, 9)], finish=True)
    undo_import(club, Write(), pk=bring_in(club, NOTEBOOK)["import"])
    for page in ("players", "matches", "new-match"):
        listed = owner_client.get(reverse(page, args=[club.slug])).text
        assert ("Anne" in listed, "Chloé" in listed) == (True, False), page
    gone = club.players.get(name="Chloé")
    assert owner_client.get(reverse("player", args=[club.slug, gone.pk])).status_code == 200
