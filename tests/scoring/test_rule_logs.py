from dataclasses import replace

import pytest

from scoring.cards import FULL_PACK, SHORT_PACK
from scoring.entries import Action, Log, Move
from scoring.logs import position_after, positions
from scoring.replay import MissedWip, hands, missed_wips
from scoring.rules import CLASSIC, FLEMISH
from scoring.table import Stack
from tests.scoring.shorthand import (
    FIVE,
    SUMS,
    TWO,
    cards,
    codes,
    faults,
    judge,
    log,
    move,
    said,
)

OPENING = "5♣ 4♦ 3♠ K♥"
DOWN_TO_THE_FIVE = ("K♦ x K♥", "4♥ x 4♦", "3♥ x 3♠")
ANY_CLEARING = SUMS.changed({"wip": "any-clearing"})
MUST_HOLD = CLASSIC.changed({"must-hold": "yes"})
BY_RANK = sorted(FULL_PACK)


def wips(entry, rules=CLASSIC):
    assert codes(entry, rules) == []
    return position_after(entry, 1, TWO, rules).wips


def trail_and_take():
    """Two captures clear the aces, and from then on Bruno takes each card that Anne trails."""
    opening = cards("A♠ A♥ 2♠ 2♥")
    moves = [move(text) for text in ("A♦ x A♠", "A♣ x A♥", "2♦ x 2♠", "2♣ x 2♥")]
    for trailed, taker in zip(BY_RANK[8::2], BY_RANK[9::2], strict=True):
        moves += [Move(trailed), Move(taker, Action.CAPTURE, (trailed,))]
    return Log(opening, tuple(moves))


@pytest.mark.parametrize(
    ("entry", "code", "index", "culprit"),
    [
        (log("5♣ 4♦ 3♠"), "bad_table", None, "5♣ 4♦ 3♠"),
        (log("", "5♣"), "bad_table", None, ""),
        (log("5♣ 4♦ 3♠ 4♦"), "duplicate_card", None, "4♦"),
        (log(OPENING, "5♣"), "duplicate_card", 0, "5♣"),
        (log(OPENING, "9♣", "9♣ x 8♦"), "duplicate_card", 1, "9♣"),
        (log(OPENING, "9♣ x 8♦ 8♦"), "duplicate_card", 0, "8♦"),
        (log(OPENING, "9♣ x 5♣ 8♦"), "not_on_table", 0, "8♦"),
        (log(OPENING, "9♣ x 9♣"), "not_on_table", 0, "9♣"),
        (log(OPENING, "5♦ x 5♣", "5♥ x 5♣", "5♥"), "not_on_table", 1, "5♣"),
        (log(OPENING, "5♣ x 4♦ !"), "duplicate_card", 0, "5♣"),
        (log(OPENING, "9♣ x 8♦ !"), "not_on_table", 0, "8♦"),
        (log(OPENING, "9♣ x !"), "illegal_capture", 0, "9♣"),
        (log(OPENING, "9♣ + 5♣ !"), "illegal_build", 0, "9♣ 5♣"),
        (log(OPENING, "9♣ + 5♣ = 14 !"), "illegal_build", 0, "9♣ 5♣"),
    ],
)
def test_judging_stops_at_the_first_error(entry, code, index, culprit):
    (problem,) = judge(entry).problems
    assert (problem.code, problem.move, problem.cards) == (code, index, cards(culprit))
    assert problem.is_error


@pytest.mark.parametrize(
    "entry", [log(OPENING), log("5♣ 4♦ 3♠ J♥", "Q♦"), log("5♣ 4♦ 3♠ J♥", "5♣ x Q♦")]
)
def test_five_play_without_kings_and_queens(entry):
    assert codes(entry, seating=FIVE) == ["unknown_card"]


def test_a_card_that_is_elsewhere_is_traced():
    assert said(*faults(log(OPENING, "9♣", "9♣"))) == (
        "Move 2, Bruno: 9♣ cannot be played again: Anne played it in move 1."
    )
    assert said(*faults(log(OPENING, "5♦ x 5♣", "5♥ x 5♣"))) == (
        "Move 2, Bruno: 5♣ is not on the table: it is already in the pile of Anne. "
        "The table holds 4♦, 3♠ and K♥."
    )


def test_no_move_follows_the_last():
    whole = trail_and_take()
    verdict = judge(replace(whole, moves=(*whole.moves, move("5♣"))))
    assert [(p.code, p.move) for p in verdict.problems] == [("duplicate_card", 48)]
    assert verdict.score is None


@pytest.mark.parametrize("entry", [Log(), log(OPENING), log(OPENING, "9♣")])
def test_a_log_that_stops_early_scores_nothing(entry):
    verdict = judge(entry)
    assert [(p.code, p.is_error) for p in verdict.problems] == [("unfinished_manche", False)]
    assert verdict.score is None


def test_an_irregular_capture_takes_whatever_it_names():
    entry = log(OPENING, "2♦ + 5♣", "9♣ x K♥ 2♦ !")
    assert [(p.code, p.move, p.is_error) for p in faults(entry)] == [("irregular_move", 1, False)]
    assert set(position_after(entry, 1, TWO, CLASSIC).piles[1]) == set(cards("9♣ K♥ 5♣ 2♦"))


@pytest.mark.parametrize(("rules", "double"), [(CLASSIC, False), (FLEMISH, True)])
def test_an_irregular_build_is_single_unless_it_was_legal(rules, double):
    entry = log(OPENING, "4♥ + 4♦ = 4 !")
    assert codes(entry, rules) == ["irregular_move"]
    assert Stack(cards("4♦ 4♥"), 4, double) in position_after(entry, 1, TWO, rules).table


def test_taking_the_only_card_is_a_wip():
    assert wips(log(OPENING, *DOWN_TO_THE_FIVE, "5♦ x 5♣")) == (0, 1)


@pytest.mark.parametrize("ending", [("2♦ + 5♣", "7♥ x 5♣"), ("2♦", "7♥ x 5♣ 2♦")])
def test_clearing_a_build_or_a_sum_is_a_wip_only_by_house_rule(ending):
    entry = log(OPENING, *DOWN_TO_THE_FIVE, *ending)
    assert (wips(entry, SUMS), wips(entry, ANY_CLEARING)) == ((0, 0), (1, 0))


def test_the_last_deal_can_be_without_wips():
    assert wips(trail_and_take()) == (0, 23)
    assert wips(trail_and_take(), CLASSIC.changed({"last-deal-wips": "no"})) == (0, 19)


def test_the_leftovers_go_to_the_last_capture_and_are_no_wip():
    trails = [card for card in FULL_PACK if card not in cards(f"{OPENING} 5♦")]
    haul = judge(Log(cards(OPENING), (move("5♦ x 5♣"), *map(Move, trails)))).score.haul
    assert (haul.cards, haul.wips) == ((52, 0), (0, 0))


def test_without_a_capture_nobody_has_a_majority():
    entry = Log(SHORT_PACK[:4], tuple(map(Move, SHORT_PACK[4:])))
    score = judge(entry, CLASSIC.changed({"ties": "one-each"}), FIVE).score
    assert score.points == (0, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("9♣ 7♥ 9♦ 8♣ 9♥ 8♦ 9♠", []),
        ("9♣ 8♥ 9♦ 8♣ 9♥ 7♥ 9♠", []),
        ("7♥ 8♥ 9♦ 8♣ 9♥ 8♦ 9♠", [0]),
        ("9♣ 8♥ 9♦ 8♣ 9♥ 8♦ 9♠ 7♥", [0]),
        ("9♣ 8♥ 9♦ 8♣ 9♥ 8♦", []),
    ],
)
def test_a_builder_must_hold_the_total_as_the_whole_deal_shows(later, expected):
    entry = log(OPENING, "2♦ + 5♣", *later.split())
    warnings = [(p.code, p.move) for p in faults(entry, MUST_HOLD)]
    assert warnings == [("unbacked_build", index) for index in expected]
    assert codes(entry) == []


def test_positions_end_with_the_last_move_that_fits():
    entry = log(OPENING, "5♦ x 5♣", "9♣", "9♦ x 4♦", "8♣")
    passed = positions(entry, 1, TWO, CLASSIC)
    assert [(p.played, p.to_play, p.last_capture) for p in passed] == [
        (0, 0, None),
        (1, 1, 0),
        (2, 0, 0),
    ]
    assert passed[-1] == position_after(entry, 1, TWO, CLASSIC)
    assert passed[-1].seen == set(cards(f"{OPENING} 5♦ 9♣"))


def test_a_deal_lasts_four_cards_each():
    passed = positions(trail_and_take(), 1, TWO, CLASSIC)
    assert [passed[played].deal for played in (0, 7, 8, 47, 48)] == [1, 1, 2, 6, 6]


def test_the_cards_played_in_a_deal_were_the_hands():
    entry = log(OPENING, "9♣", "8♥", "9♦", "8♣", "9♥", "8♦", "9♠", "8♠", "7♥")
    assert hands(entry, 1, TWO, 3) == (cards("9♥ 9♠"), cards("8♣ 8♦ 8♠"))
    assert hands(entry, 0, TWO, 8) == ((), cards("7♥"))


def test_a_wip_is_missed_only_with_its_card_in_hand():
    entry = log(OPENING, *DOWN_TO_THE_FIVE, "9♣", "9♦ x 9♣", "5♦ x 5♣", "8♣", "7♣", "8♦")
    assert missed_wips(entry, 1, TWO, CLASSIC) == (MissedWip(3, 1, move("5♦ x 5♣")),)
