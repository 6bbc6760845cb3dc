"""A file's version of a match goes through the ledger, and comes out again with its import."""

from datetime import date
from random import Random

import pytest

from games.corrections.history import history_of
from games.ledger.refusals import OutOfDate
from games.ledger.writes import Write
from games.transfer.confirming import mark_of
from games.transfer.doubles.questions import Answer, Answers
from games.transfer.importing import import_matches, undo_import
from games.transfer.sheets import SheetOptions
from scoring.entries import Log, Manche, Record, Status
from scoring.notation import write_record
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests import club_evenings
from tests.doubles import D, E, imported, notes, planned, ratings_follow, shown, verdicts
from tests.evenings import play, state_of
from tests.files import careers
from tests.games.transfer.test_likely_doubles import ONE, TWO, correct

DAY = date(2026, 3, 13)
LOGS = [simulate_log(Random(seed), 1 - seed, Seating.singles(2), CLASSIC) for seed in (0, 1)]


def test_a_change_is_left_taken_or_added(club):
    imported(club, ONE)
    assert imported(club, TWO)["changes"] == 1
    assert shown(club) == [f"{D} Rita 7, Jef 4"]
    undo_import(club, Write(), pk=imported(club, TWO, changes="add")["import"])
    turned = f"date,Jef,Rita|{D},4,7|{D},9,2"
    assert imported(club, turned, changes="take")["changed"] == 1
    assert (shown(club), careers(club)["Jef"][0].wins) == ([f"{D} Rita 7 2, Jef 4 9"], 1)
    assert ratings_follow(club)
    match = club.matches.get(hidden=False)
    assert history_of(match).lines[0].headline == "Changed by an import"
    assert [kept.dealer for kept in state_of(match).manches] == [1, 0]
    assert (verdicts(club, turned), verdicts(club, ONE)) == ("known", "known")


def test_what_a_changed_match_was_can_be_played_again(club):
    imported(club, ONE)
    imported(club, TWO, changes="take")
    assert verdicts(club, f"date,match,Rita,Jef|{D},1,7,4|{D},1,6,5|{D},2,7,4") == "known new"


def test_undoing_takes_changes_back_but_for_those_changed_since(club):
    imported(club, f"{ONE}|{E},6,5")
    grown = f"{TWO}|{E},6,5|{E},2,9"
    done = imported(club, grown, changes="take")
    correct(club.matches.get(day=E), 1, (3, 8))
    undone = undo_import(club, Write(), pk=done["import"]).subject
    assert (undone["restored"], undone["staying"]) == (1, 1)
    assert shown(club) == [f"{D} Rita 7, Jef 4", f"{E} Rita 6 3, Jef 5 8"]
    assert ratings_follow(club)
    assert verdicts(club, grown) == "change known"


def test_logged_moves_stay_unless_their_own_change_is_taken(club):
    match = play(club, ("Rita", "Jef"), LOGS[:1], finish=True, played=DAY)
    rita, jef = state_of(match).outcome.scores[0].points
    imported(club, f"date,Rita,Jef|{D},{rita},{jef}|{D},6,5", changes="take")
    assert [type(kept.entry).__name__ for kept in state_of(match).manches] == ["Log", "Points"]
    other = f"date,Rita,Jef|{D},{rita + 1},{jef}|{D},6,5"
    assert notes(club, other) == ["loses-detail"]
    assert imported(club, other, changes="take")["changed"] == 0
    done = imported(club, other, each={"2": "take"})
    assert not isinstance(state_of(match).manches[0].entry, Log)
    undo_import(club, Write(), pk=done["import"])
    assert state_of(match).manches[0].entry == LOGS[0]


def test_a_record_brings_the_moves_of_the_manche_that_it_gained(club):
    def record(count):
        manches = tuple(Manche(1 - n, log) for n, log in enumerate(LOGS[:count]))
        return write_record(Record(("Rita", "Jef"), Seating.singles(2), manches, played=DAY))

    imported(club, record(1))
    imported(club, record(2), changes="take")
    assert [kept.entry for kept in state_of(club.matches.get()).manches] == LOGS


def test_manches_take_the_place_of_their_totals(club):
    imported(club, f"date,Rita,Jef|{D},13,9", scores="totals")
    imported(club, TWO, changes="take")
    assert shown(club) == [f"{D} Rita 7 6, Jef 4 5"]
    assert careers(club)["Rita"][0].manches == 2


def test_a_match_in_play_is_only_finished_when_asked(club):
    match = play(club, ("Rita", "Jef"), [(7, 4)], played=DAY)
    assert notes(club, TWO) == ["in-play"]
    imported(club, TWO, each={"2": "take"})
    assert (state_of(match).status, shown(club)) == (Status.FINISHED, [f"{D} Rita 7 6, Jef 4 5"])


@pytest.mark.parametrize("answer", [Answer.TAKE, Answer.ADD])
def test_an_answer_holds_only_for_the_match_as_it_was_shown(club, answer):
    imported(club, ONE)
    reading, plan = planned(club, TWO, Answers(each={"2": answer}))
    seen = mark_of(reading, SheetOptions(), plan)
    correct(club.matches.get(), 0, (2, 9))
    with pytest.raises(OutOfDate):
        import_matches(club, Write(), name="file", reading=reading, plan=plan, seen=seen)
    assert shown(club) == [f"{D} Rita 2, Jef 9"]


def test_a_closed_evening_follows_a_change_to_its_table_and_its_undoing(club):
    def winner():
        return evening.attendances.get(rank=1).player.name

    evening = club_evenings.start(club, ("Rita", "Jef"), day=DAY)
    [table] = club_evenings.seat(evening, ("Rita", "Jef"))
    club_evenings.slip(table, (13, 9))
    club_evenings.close(evening)
    assert verdicts(club, f"date,Rita,Jef|{D},13,9", scores="totals") == "known"
    sheet = f"date,Rita,Jef|{D},13,19"
    assert notes(club, sheet, scores="totals") == ["evening"]
    assert imported(club, sheet, scores="totals", changes="take")["changed"] == 0
    done = imported(club, sheet, scores="totals", each={"2": "take"})
    assert winner() == "Jef"
    undo_import(club, Write(), pk=done["import"])
    assert winner() == "Rita"
