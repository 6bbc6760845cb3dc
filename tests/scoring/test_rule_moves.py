from itertools import islice

import pytest

from scoring.cards import FULL_PACK
from scoring.legal import legal_moves
from scoring.logs import position_after
from scoring.rules import CLASSIC
from scoring.table import Stack
from tests.scoring.shorthand import (
    DOUBLES,
    SUMS,
    TWO,
    cards,
    codes,
    faults,
    log,
    loose,
    move,
    said,
)

LEVELS = (CLASSIC, SUMS, DOUBLES)
SIMPLE_UP, SUMS_UP, DOUBLES_ONLY, NEVER = range(4)


@pytest.mark.parametrize(
    ("table", "moves", "legal_from"),
    [
        ("5♣ 4♦ 3♠ K♥", ["5♦ x 5♣"], SIMPLE_UP),
        ("5♣ 4♦ 3♠ K♥", ["K♦ x K♥"], SIMPLE_UP),
        ("5♣ 4♦ 3♠ K♥", ["5♦"], SIMPLE_UP),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 5♣", "3♥ + 2♦ = 10", "10♠ x 5♣ 3♥"], SIMPLE_UP),
        ("5♣ 4♦ 3♠ K♥", ["7♦ x 4♦ 3♠"], SUMS_UP),
        ("5♣ 5♦ 3♠ K♥", ["5♥ x 5♣ 5♦"], SUMS_UP),
        ("8♣ 6♦ 2♠ 5♥", ["3♣", "8♦ x 8♣ 6♦ 2♠ 5♥ 3♣"], SUMS_UP),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 5♣", "7♥ x 5♣ 4♦ 3♠"], SUMS_UP),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 3♠ 4♦ = 9"], SUMS_UP),
        ("5♣ 4♦ 3♠ K♥", ["4♥ + 4♦ = 4"], DOUBLES_ONLY),
        ("5♣ 7♦ 3♠ K♥", ["2♥ + 5♣ 7♦ = 7"], DOUBLES_ONLY),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 5♣", "7♥ + 5♣ = 7"], DOUBLES_ONLY),
        ("3♣ 8♦ A♠ K♥", ["2♦ + 3♣", "3♥ + 3♣ 8♦ = 8"], DOUBLES_ONLY),
        ("5♣ 4♦ 3♠ K♥", ["Q♦ x K♥"], NEVER),
        ("K♣ 4♦ 3♠ K♥", ["K♦ x K♣ K♥"], NEVER),
        ("5♣ 6♦ 3♠ K♥", ["J♦ x 5♣ 6♦"], NEVER),
        ("7♣ 6♦ 3♠ K♥", ["8♦ x 7♣ 6♦ 3♠"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 5♣", "5♥ x 5♣"], NEVER),
        ("5♣ 2♠ 3♠ K♥", ["2♦ + 5♣", "9♥ x 5♣ 2♠"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["5♦ x"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["5♦ +"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["6♦ + 5♣"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 5♣ = 8"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + 5♣ = 0"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["2♦ + K♥"], NEVER),
        ("5♣ 4♦ 3♠ K♥", ["K♦ + K♥ = 13"], NEVER),
        ("7♣ 4♦ 3♠ K♥", ["7♦ + 7♣"], NEVER),
        ("2♣ 3♦ A♠ K♥", ["2♦ + 2♣", "2♥ + 2♣ 3♦ = 9"], NEVER),
        ("2♣ 3♦ 9♠ K♥", ["2♦ + 2♣", "2♥ + 2♣ 3♦ 9♠ = 9"], NEVER),
    ],
)
def test_each_setting_allows_all_that_the_one_before_does(table, moves, legal_from):
    refused = "illegal_capture" if " x" in moves[-1] else "illegal_build"
    for level, rules in enumerate(LEVELS):
        assert codes(log(table, *moves), rules) == ([] if level >= legal_from else [refused])


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("4♣ + 4♦ = 4", []),
        ("A♥ + 4♦ 3♠ = 4", []),
        ("4♣ x 4♥", []),
        ("2♥ + 4♦ = 6", ["illegal_build"]),
        ("2♥ + 4♦", ["illegal_build"]),
        ("A♥ + 4♦ 5♣ = 5", ["illegal_build"]),
        ("8♣ x 4♥", ["illegal_capture"]),
    ],
)
def test_a_double_build_keeps_its_total(last, expected):
    assert codes(log("5♣ 4♦ 3♠ K♥", "4♥ + 4♦ = 4", last), DOUBLES) == expected


@pytest.mark.parametrize(
    ("played", "value", "double"), [("4♥ + 4♦", 8, False), ("4♥ + 4♦ = 4", 4, True)]
)
def test_without_an_announcement_a_build_is_the_plain_sum(played, value, double):
    table = position_after(log("5♣ 4♦ 3♠ K♥", played), 1, TWO, DOUBLES).table
    assert table == (*loose("5♣"), Stack(cards("4♦ 4♥"), value, double), *loose("3♠ K♥"))


@pytest.mark.parametrize(
    ("rules", "moves", "message"),
    [
        (
            CLASSIC,
            ["2♦ + 5♣", "9♣ x 5♣"],
            "Move 2, Bruno: 9♣ cannot take the build of 7. It could take 9♥.",
        ),
        (
            CLASSIC,
            ["7♦ x 4♦ 3♠"],
            (
                "Move 1, Anne: 7♦ cannot take 4♦ and 3♠. A card takes one loose card or one "
                "build, and no more. It can take nothing on this table. The house rule "
                "“moves: sums” would allow this move."
            ),
        ),
        (
            CLASSIC,
            ["4♥ + 4♦ = 4"],
            (
                "Move 1, Anne: 4♥ on 4♦ makes 8, not 4. It could be announced as 8. "
                "The house rule “moves: doubles” would allow this move."
            ),
        ),
        (
            CLASSIC,
            ["6♥ + 5♣"],
            (
                "Move 1, Anne: 6♥ on 5♣ makes 11, and a build is at most 10. "
                "It could go on 4♦, for 10."
            ),
        ),
        (
            DOUBLES,
            ["9♣ + 9♥"],
            (
                "Move 1, Anne: 9♣ on 9♥ makes 18, and a build is at most 10. "
                "It could be announced as 9."
            ),
        ),
        (
            CLASSIC,
            ["2♦ + 5♣", "3♦ + 4♦", "7♣ x 3♠"],
            (
                "Move 3, Anne: 7♣ cannot take 3♠. The two are not of the same rank. "
                "It could take the build of 7."
            ),
        ),
        (
            SUMS,
            ["8♣ x 5♣ 4♦"],
            (
                "Move 1, Anne: 8♣ cannot take 5♣ and 4♦. They do not split into groups that each "
                "make 8. It could take 5♣ and 3♠."
            ),
        ),
    ],
)
def test_a_refusal_names_the_player_the_cause_and_what_would_be_right(rules, moves, message):
    (problem,) = faults(log("5♣ 4♦ 3♠ 9♥", *moves), rules)
    assert said(problem) == message


def test_the_largest_capture_is_listed_first_and_the_trail_last():
    listed = list(legal_moves(loose("7♣ 4♦ 3♠ K♥"), *cards("7♦"), SUMS))
    assert listed[0] == move("7♦ x 7♣ 4♦ 3♠")
    assert set(listed[1:3]) == {move("7♦ x 7♣"), move("7♦ x 4♦ 3♠")}
    assert listed[3:] == [move("7♦ + 3♠ = 10"), move("7♦")]


def test_the_moves_of_a_crowded_table_come_as_they_are_asked_for():
    table = [Stack((card,), card.rank) for card in FULL_PACK if card.rank < 10]
    listed = list(islice(legal_moves(table, *cards("10♦"), DOUBLES), 200))
    assert len(set(listed)) == 200
    assert len(listed[0].targets) == 36
