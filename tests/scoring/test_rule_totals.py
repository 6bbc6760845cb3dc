"""A match that is known only by its totals, as it is judged and as it is typed."""

from dataclasses import replace
from random import Random

import pytest

from scoring.entries import Manche, Points, Record, Status
from scoring.judge import judge_manche
from scoring.matches import judge_match
from scoring.notation import read_matches
from scoring.report import match_json, score_sheet
from scoring.rules import CLASSIC, FLEMISH, End, Ties, Until
from scoring.seating import Seating
from scoring.simulation import simulate_log
from scoring.totals import reach_of
from scoring.voice import Voice

TRIO = "players: Rita, Jef, Noël\n"
SLIP = "total Rita: 21\ntotal Jef: 15\ntotal Noël: 9\n"
RECORD = Record(("Rita", "Jef", "Noël"), Seating.singles(3), totals=(21, 15, 9))
ONE_EACH = replace(CLASSIC, ties=Ties.ONE_EACH)


def read(text):
    [match] = read_matches(text)
    return match


def test_it_is_finished_and_ranked_by_its_totals():
    outcome = judge_match(replace(RECORD, totals=(9, 15, 15), end=End(Until.POINTS, 21)))
    assert (outcome.problems, outcome.scores) == ((), ())
    assert (outcome.standing.ranks, outcome.standing.winners) == ((3, 1, 1), (1, 2))


def test_an_abandoned_one_has_no_winner_and_may_fall_short():
    record = replace(RECORD, status=Status.ABANDONED, end=End(Until.MANCHES, 10))
    outcome = judge_match(record)
    assert (outcome.problems, outcome.standing.winners) == ((), ())


@pytest.mark.parametrize(
    "change",
    [
        {"totals": (21, 15)},
        {"totals": ()},
        {"totals": (21, 15, 10_000)},
        {"totals": (21, 15, -1)},
        {"manches": (Manche(0, Points((5, 4, 2))),)},
        {"end": End(Until.WINS, 2)},
        {"status": Status.PLAYING},
    ],
)
def test_an_impossible_record_has_one_error(change):
    assert [p.is_error for p in judge_match(replace(RECORD, **change)).problems] == [True]


@pytest.mark.parametrize(
    ("seating", "rules", "reach"),
    [
        # Two sides cannot share 13 hearts, so those 2 points always go to someone.
        (Seating.singles(2), CLASSIC, (9, 35, 35)),
        (Seating.partners(4, 2), CLASSIC, (9, 35, 35)),
        (Seating.singles(3), CLASSIC, (7, 35, 27)),
        (Seating.singles(4), CLASSIC, (7, 35, 23)),
        (Seating.singles(5), CLASSIC, (7, 31, 19)),
        # No wips in the last 8 or 16 moves. Only a tie of three or more loses a majority.
        (Seating.singles(2), FLEMISH, (11, 31, 31)),
        (Seating.singles(4), FLEMISH, (7, 27, 19)),
        # All four can have 13 cards, and three of them 4 hearts.
        (Seating.singles(4), ONE_EACH, (11, 38, 23)),
    ],
)
def test_the_reach_of_a_manche_follows_the_rules_and_the_seating(seating, rules, reach):
    assert reach_of(seating, rules) == reach


@pytest.mark.parametrize("rules", [CLASSIC, FLEMISH, ONE_EACH])
@pytest.mark.parametrize("players", range(2, 7))
def test_no_simulated_manche_gets_a_warning_as_totals(players, rules):
    seating = Seating.singles(players)
    record = Record(tuple("ABCDEF"[:players]), seating, rules=rules, end=End(Until.MANCHES, 1))
    for seed in range(10):
        log = simulate_log(Random(seed), 0, seating, rules)
        points = judge_manche(Manche(0, log), seating, rules).score.points
        assert judge_match(replace(record, totals=points)).problems == (), seed


@pytest.mark.parametrize(
    ("totals", "warned"),
    [
        ((7, 7, 0), False),
        ((7, 6, 0), True),
        ((54, 16, 0), False),
        ((54, 17, 0), True),
        ((55, 0, 0), True),
    ],
)
def test_totals_are_doubted_only_where_the_manches_are_fixed(totals, warned):
    fixed = judge_match(replace(RECORD, totals=totals, end=End(Until.MANCHES, 2)))
    assert [problem.is_error for problem in fixed.problems] == [False] * warned
    assert judge_match(replace(RECORD, totals=totals)).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        TRIO + SLIP,
        SLIP + TRIO,
        "joueurs : Rita, Jef et Noël\nTotal noel : 9 points.\nTOTAUX Rita : 21\ntotal Jef : 15,0",
        "spelers: Rita, Jef en Noël\ntotaal Rita: 21 punten\ntotalen Jef: 015\ntotaal Noël: negen",
    ],
)
def test_totals_are_read_in_any_order_and_language(text):
    assert read(text).record == RECORD


def test_either_partner_stands_for_the_side():
    match = read("players: A, B, C, D\nteams: A + C, B + D\ntotal D: 0\ntotal C & A: 9999")
    assert match.record.totals == (9999, 0)


def test_total_is_still_a_name_and_the_start_of_a_house_rule():
    head = "players: Total, Total Jr\ntotal en main: oui\n"
    record = read(head + "total Total: 21\ntotal Total Jr: 15").record
    assert (record.totals, record.rules.must_hold) == ((21, 15), True)
    log = read(head + "table: 5C KD 2S 9H\nTotal: 4C\ntotal jr: 3C").record.manches[0].entry
    assert len(log.moves) == 2


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("total Rita: 21\ntotal Jef: 15", 2, "There is no total for Noël."),
        (SLIP + "total Jef: 16", 5, "total of Jef was given on line 3 already"),
        (SLIP.replace("Jef", "Jan"), 3, "“Jan” is not at this table"),
        *(
            (SLIP.replace("15", typed), 3, "total of Jef must be a whole number from 0 to 9999")
            for typed in ("10000", "10,000", "1.000", "7.5", "7,5", "-1", "", "x", "9" * 400)
        ),
        (SLIP + "manche\npoints Rita: 5\npoints Jef: 4\npoints Noël: 2", 5, "never both"),
        ("points Rita: 5\npoints Jef: 4\npoints Noël: 2\n" + SLIP, 5, "never both"),
        ("ends: 2 wins\n" + SLIP, 2, "ranked by manches won"),
        (SLIP + "status: playing", 5, "cannot be in play"),
        (SLIP + "Total: 45", 5, "Put a name and a colon after “total”"),
    ],
)
def test_a_fault_is_one_error_on_its_line(text, line, cause):
    match = read(TRIO + text)
    [problem] = match.problems
    assert (problem.line, problem.is_error, match.record) == (line, True, None)
    assert cause in match.say(problem, Voice())


def test_a_warning_stands_on_the_line_of_its_side():
    match = read(TRIO + "ends: 4 manches\n" + SLIP.replace("15", "150"))
    assert [(problem.code, problem.line) for problem in match.problems] == [("unlikely_count", 4)]
    assert match.record.totals == (21, 150, 9)


def test_its_sheet_and_json_tell_of_no_manches():
    match = read(TRIO + SLIP.replace("21", "2100"))
    assert score_sheet(match.record, match.outcome, Voice()) == (
        "Rita – Jef – Noël\n\nTotal\n  Rita 2100\n  Jef    15\n  Noël    9\nWinner: Rita\n"
    )
    facts = match_json(match.record, match.outcome)
    keys = ("status", "totals", "winners", "manches")
    assert [facts[key] for key in keys] == ["finished", [2100, 15, 9], [0], []]
