"""Which of a file's matches are known, likely doubles, changes, or new."""

from dataclasses import replace
from datetime import date, datetime

import pytest

from games.corrections.correcting import correct_manche
from games.corrections.details import Details, change_details
from games.ledger.writes import Write
from games.play import matches
from games.players.editing import edit_player, player_version
from games.players.merging import merge
from games.transfer.sheets import ColumnChoice, Role
from scoring.entries import Manche, Points
from tests.doubles import D, E, F, imported, notes, planned, shown, verdicts
from tests.evenings import add_manche, play, state_of
from tests.files import taken_out

TWO = f"date,Rita,Jef|{D},7,4|{D},6,5"
ONE = f"date,Rita,Jef|{D},7,4"
CARDS = "match,Rita,Jef|1,4,3|2,5,2"
FOUR = f"{TWO}|{D},9,2|{D},3,8"
WEEKS = f"date,Rita,Jef|{D},7,4|{E},6,5|{F},2,9"
NAMED = "date,Player 1,Score 1,Player 2,Score 2"
PAIRS = f"date,Rita + Els,Jef + Noël|{D},7,4"


def rename(club, old, new):
    player = club.players.get(name=old)
    marks = {"version": player_version(player), "guest": False, "retired": False}
    edit_player(club, Write(), player=player, name=new, meant=new, **marks)


def correct(match, index, points):
    state = state_of(match)
    kept, version = state.manches[index], state.manche_version(index)
    manche = Manche(kept.dealer, Points(points))
    correct_manche(
        match.club, Write(), match=match, key=kept.key, version=version, manche=manche, accept=True
    )


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (TWO, TWO.replace("Rita", "Rita V."), "double"),
        (TWO, TWO.replace("Rita", "Margriet"), "double"),
        (TWO, TWO.replace("Rita,Jef", "Rita V.,Jef D."), "double"),
        (TWO, TWO.replace("Rita,Jef", "Els,Noël"), "new"),
        (PAIRS, PAIRS.replace("Els", "Mia"), "double"),
        (PAIRS, f"date,Rita + Jef,Els + Noël|{D},7,4", "new"),
        (ONE, f"date,Rita,Jef|{D},4,7", "new"),
        (ONE, f"date,Rita,Jef|{D},8,3", "new"),
        (ONE, ONE.replace(D, E), "new"),
        (TWO, TWO.replace(D, E), "new"),
        (ONE, ONE.replace(D, f"{D} 20:30"), "known"),
        (ONE.replace(D, f"{D} 20:30"), ONE, "known"),
        (ONE.replace(D, f"{D} 20:30"), ONE.replace(D, f"{D} 21:30"), "double"),
        (ONE, TWO, "change"),
        (ONE, TWO.replace("Rita", "Rita V."), "change"),
        (ONE.replace(D, f"{D} 20:30"), TWO.replace(D, f"{D} 20:30"), "change"),
        (TWO, f"date,Rita,Jef|{D},7,4|{D},9,2|{D},6,5", "change"),
        (TWO, TWO.replace("6,5", "6,6"), "change"),
        (f"{TWO}|{D},9,2", f"{TWO}|{D},8,3", "change"),
        (TWO, TWO.replace("7,4", "8,3"), "change"),
        (TWO, TWO.replace("7,4", "4,7"), "change"),
        (TWO, TWO.replace("7,4", "10,1"), "new"),
        (TWO, TWO.replace("Rita,Jef", "Jef,Rita"), "change"),
        (TWO, f"{TWO}|{D},9,2".replace("7,4", "8,4"), "change"),
        (FOUR, FOUR.replace("7,4", "8,4").replace("9,2", "1,10"), "change"),
        (FOUR, f"date,Rita,Jef|{D},7,4|{D},2,9|{D},8,3|{D},5,6", "new"),
        (WEEKS, WEEKS.replace("6,5", "1,10"), "known change known"),
        (
            f"{WEEKS}|{F},7,4",
            WEEKS.replace("Rita,Jef", "Jef,Rita") + f"|{F},7,4",
            "change change change",
        ),
        (CARDS, "match,Rita,Jef|1,8,6|2,7,8|3,6,5", "change change new"),
        (CARDS, "match,Rita,Jef|1,8,6|2,3,8", "new new"),
        (TWO, ONE, "double"),
        (WEEKS, WEEKS.replace(E, "2026-03-21"), "known change known"),
        (WEEKS, f"date,Rita,Jef|{E},6,5|{F},2,9|2026-04-03,7,4", "known known new"),
        (ONE, f"date,Rita,Jef,Els|{D},7,4,0", "double"),
        (f"date,Rita,Jef,Els|{D},7,4,0", ONE, "double"),
        (f"date,Rita,Jef,Els|{D},7,4,0", TWO, "double"),
        # Two tables end 7–4 on one night.
        (ONE, f"date,Rita,Jef,Els|{D},,4,7|{D},7,4,", "new known"),
        (ONE, f"date,match,Rita,Jef|{D},1,7,5|{D},2,7,4|{D},3,7,4", "new known new"),
        (ONE, f"date,Els,Jef,Rita V.|{D},7,4,|{D},,4,7", "new double"),
        (ONE, f"date,Els,Jef,Mia|{D},7,4,|{D},,4,7", "double new"),
        (TWO, f"date,match,Rita,Jef|{D},1,7,4|{D},2,6,5|{D},3,9,2", "double double new"),
        (f"date,match,Rita,Jef|{D},1,7,4|{D},2,6,5", f"{TWO}|{D},9,2", "double"),
        ("Rita,Jef|7,4|6,5", "Rita V.,Jef|7,4|6,5", "double"),
        ("Rita,Jef|7,4|6,5", "Rita,Jef|7,4|6,5|9,2", "change"),
        ("Rita,Jef|7,4|6,5", "match,Rita,Jef|1,7,4|2,6,5|3,9,2", "double double new"),
        ("match,Rita,Jef|1,7,4|2,6,5|3,2,9", WEEKS, "change change change"),
        ("Rita,Jef|7,4|6,5|2,9", f"{WEEKS}|2026-04-03,7,4", "double double double new"),
        (WEEKS, "Rita,Jef|7,4|6,5|2,9", "double"),
        ("Rita,Jef|7,4", f"date,Rita,Jef|{D},6,5|{E},7,4", "new new"),
    ],
)
def test_a_second_sheet_is_weighed_against_the_first(club, first, second, expected):
    imported(club, first)
    assert verdicts(club, second) == expected


def test_a_name_is_learnt_from_one_match_and_applied_to_the_others(club):
    sheet = f"date,Rita,Jef,Els|{D},7,4,|{E},6,,5|{F},,2,9"
    imported(club, sheet)
    assert verdicts(club, sheet.replace("Rita,Jef", "Mia,Wout")) == "double double double"


STAKES = f"date,Rita,Jef,Els,Pot,Deal|{D},7,4,,2,1|{D},6,5,,1,2|{E},3,4,4,2,1"


@pytest.mark.parametrize("read_as_players", [["Pot"], ["Pot", "Deal"]])
@pytest.mark.parametrize("turn", [1, -1])
def test_columns_that_only_one_reading_took_for_players(club, read_as_players, turn):
    def roles(players):
        return tuple(
            ColumnChoice(name, Role.SCORES if name in players else Role.LEFT_OUT)
            for name in ("Pot", "Deal")
        )

    first, second = (roles([]), roles(read_as_players))[::turn]
    imported(club, STAKES, columns=first)
    assert verdicts(club, STAKES, columns=second) == "double double"


def test_a_stake_is_not_taken_for_a_player_of_a_similar_name(club):
    sheet = f"date,Rita,Jef,Pott,Pot,Deal|{D},7,4,,2,1|{E},3,4,4,2,1"
    roles = (
        tuple(ColumnChoice(name, role) for name in ("Pot", "Deal"))
        for role in (Role.SCORES, Role.LEFT_OUT)
    )
    imported(club, sheet, columns=next(roles))
    assert verdicts(club, sheet, columns=next(roles)) == "double double"


@pytest.mark.parametrize(
    ("players", "manches", "sheet", "expected"),
    [
        (("Rita en Els", "Jef et Noël"), [(7, 4)], PAIRS, "double"),
        (("Rita en Els", "Jef et Noël"), [(6, 5)], PAIRS, "new"),
        (
            ("Score 1", "Score 2"),
            [(7, 4), (3, 8)],
            f"{NAMED}|{D},Rita,7,Jef,4|{D},Els,3,Mia,8|{D},Jef,7,Mia,4",
            "double double new",
        ),
        (("Rita", "Jef", "Pot"), [(7, 4, 1), (13, 9, 2)], TWO, "double"),
        (("Rita", "Jef"), [(7, 4), (6, 5)], f"{ONE}|2026-03-14,6,5", "double double"),
    ],
)
def test_what_version_1_made_of_a_sheet_that_it_misread(club, players, manches, sheet, expected):
    play(club, players, manches, finish=True, played=date(2026, 3, 13))
    assert verdicts(club, sheet) == expected


def test_days_and_months_that_were_turned_round_are_a_change_of_date(club):
    sheet = "date,Rita,Jef|3/4/2026,7,4|3/5/2026,6,5"
    imported(club, sheet, dates="day-first")
    imported(club, sheet, dates="month-first", changes="take")
    assert shown(club) == ["2026-03-04 Rita 7, Jef 4", "2026-03-05 Rita 6, Jef 5"]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (f"date,Rita,Jef|{D},13,9", f"date,Rita V.,Jef|{D},13,9", "double"),
        (f"date,Rita,Jef|{D},13,9", f"date,Rita,Jef|{D},13,10", "change"),
        (f"date,Rita,Jef|{D},13,9", f"date,Rita,Jef|{D},13,9|{D},13,9", "known new"),
    ],
)
def test_totals_are_weighed_too(club, first, second, expected):
    imported(club, first, scores="totals")
    assert verdicts(club, second, scores="totals") == expected


def test_totals_are_compared_with_the_sum_of_manches(club):
    imported(club, TWO)
    assert verdicts(club, f"date,Rita,Jef|{D},13,9", scores="totals") == "double"
    assert verdicts(club, f"date,Mia,Jef|{D},13,9", scores="totals") == "double"
    assert notes(club, f"date,Rita,Jef|{D},13,10", scores="totals") == ["loses-manches"]


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ("2026-03-13 20:30", "known"),
        ("2026-03-14 00:40", "double"),
        ("2026-03-12 23:40", "double"),
        ("2026-03-14 20:30", "new"),
        ("2026-03-12 20:30", "new"),
    ],
)
def test_a_match_entered_by_hand_has_a_time_and_may_run_past_midnight(club, played, expected):
    time = datetime.fromisoformat(played).replace(tzinfo=club.zone)
    play(club, ("Jef", "Rita"), [(4, 7), (5, 6)], finish=True, played=time)
    assert verdicts(club, TWO) == expected


def test_a_sheet_joins_what_were_two_matches_by_hand(club):
    for points in ((7, 4), (6, 5)):
        play(club, ("Rita", "Jef"), [points], finish=True, played=date(2026, 3, 13))
    assert notes(club, TWO) == ["recut"]


def test_an_undated_sheet_of_matches_entered_by_hand(club):
    play(club, ("Rita", "Jef"), [(7, 4), (6, 5), (9, 2)], finish=True)
    assert verdicts(club, "match,Rita,Jef|1,7,4|2,7,4|2,6,5|2,9,2") == "new double"


def test_renamed_and_merged_players_are_followed(club):
    play(club, ("Rita", "Jef"), [(7, 4), (6, 5)], finish=True, played=date(2026, 3, 13))
    play(club, ("Wout", "Els"))
    rename(club, "Rita", "Margriet")
    merge(club, Write(), spelling=club.players.get(name="Jef"), into=club.players.get(name="Wout"))
    assert verdicts(club, TWO) == "known"
    assert verdicts(club, TWO.replace("Rita,Jef", "Margriet,Wout")) == "known"
    assert planned(club, f"{TWO}|{E},7,4")[1].lookalikes()["Rita"].name == "Margriet"


def test_a_hidden_match_stays_hidden_but_can_be_replaced(club):
    imported(club, ONE)
    matches.set_hidden(club, Write(), match=club.matches.get(), hidden=True)
    assert (verdicts(club, ONE), verdicts(club, TWO)) == ("known", "double")
    assert notes(club, TWO) == ["hidden"]
    imported(club, TWO, doubles="add")
    assert (shown(club), verdicts(club, TWO)) == ([f"{D} Rita 7 6, Jef 4 5"], "known")


def test_a_match_by_hand_that_was_hidden_is_asked_about_unless_another_answers(club):
    first = play(club, ("Rita", "Jef"), [(7, 4)], finish=True, played=date(2026, 3, 13))
    matches.set_hidden(club, Write(), match=first, hidden=True)
    assert notes(club, ONE) == ["hidden"]
    play(club, ("Rita", "Jef"), [(7, 4)], finish=True, played=date(2026, 3, 13))
    assert verdicts(club, ONE) == "known"


def test_a_correction_on_the_site_is_neither_doubled_nor_undone(club):
    imported(club, TWO)
    correct(club.matches.get(), 0, (2, 9))
    assert imported(club, TWO, changes="take")["corrected"] == 1
    assert verdicts(club, TWO.replace("7,4", "2,9")) == "known"
    assert verdicts(club, TWO.replace("Rita", "Mia")) == "double"
    assert notes(club, f"{TWO}|{D},8,3") == ["corrected"]
    imported(club, f"{TWO}|{D},8,3", changes="take")
    assert shown(club) == [f"{D} Rita 2 6, Jef 9 5"]
    assert notes(club, f"date,Rita,Jef|{D},2,9|{D},6,5|{D},8,3") == []


def test_a_match_whose_date_was_corrected_on_the_site_is_still_found(club):
    imported(club, TWO)
    state = state_of(match := club.matches.get())
    details = replace(Details.of(state), played=date(2025, 1, 1))
    change_details(club, Write(), match=match, version=state.details_version, details=details)
    assert verdicts(club, TWO.replace("Rita", "Mia")) == "double"


def test_recognition_does_not_rest_on_stored_fingerprints(club):
    imported(club, WEEKS)
    correct(club.matches.order_by("order").first(), 0, (2, 9))
    club.matches.update(fingerprint="of-another-fold-1")
    assert verdicts(club, WEEKS) == "known known known"


def test_an_export_that_was_edited_is_a_change_and_an_older_one_is_not(club):
    match = play(club, ("Rita", "Jef"), [(7, 4)])
    older = taken_out(club).decode()
    add_manche(match, (6, 5))
    assert verdicts(club, older) == "known"
    assert verdicts(club, taken_out(club).decode().replace("Rita: 6", "Rita: 8")) == "change"


def test_thousands_of_equal_matches_each_answer_once(club):
    def sheet(name, count):
        return f"match,{name},Jef|" + "|".join(f"{n},7,4" for n in range(count))

    imported(club, sheet("Rita", 1000))
    plan = planned(club, sheet("Mia", 1010))[1]
    assert (len(plan.new), len({one.held.pk for one in plan.questions})) == (10, 1000)
