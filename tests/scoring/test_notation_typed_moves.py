from random import Random

import pytest

from scoring.cards import CARD_BY_CODE
from scoring.entries import Log, Manche, Move
from scoring.notation import read_moves, write_entry
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log

PLAYERS, SEATING = ("Anne", "Table"), Seating.singles(2)
SO_FAR = Log(
    tuple(CARD_BY_CODE[code] for code in ("5C", "4D", "3S", "9H")), (Move(CARD_BY_CODE["2H"]),)
)


def typed(text, so_far=SO_FAR, language="en"):
    return read_moves(
        text,
        players=PLAYERS,
        seating=SEATING,
        rules=CLASSIC,
        dealer=1,
        so_far=so_far,
        language=language,
    )


def errors(read):
    return [(p.line, p.code, p.move) for p in read.problems if p.is_error]


def test_typed_moves_go_on_from_the_log():
    read = typed("Table: 9♣ x 9♥\n\nAnne: K♠")
    assert [str(move.card) for move in read.log.moves] == ["2♥", "9♣", "K♠"]
    assert (read.restarted, errors(read)) == (False, [])
    assert [(p.code, p.line) for p in read.problems] == [("unfinished_manche", None)]


def test_a_table_line_starts_again_and_may_name_the_dealer():
    log = simulate_log(Random(1), 0, SEATING, CLASSIC)
    entry = write_entry(Manche(0, log), PLAYERS, SEATING, CLASSIC)
    read = typed("manche 3\nletters: en\ndealer: Anne\n" + entry)
    assert (read.log, read.dealer, read.restarted, read.problems) == (log, 0, True, ())


@pytest.mark.parametrize(
    ("language", "text", "card"),
    [
        ("fr", "VC", "J♥"),
        ("nl", "VK", "Q♣"),
        ("en", "7C", "7♣"),
        ("fr", "K♥", "K♥"),
        ("nl", "letters: flemish\nVK", "J♣"),
    ],
)
def test_the_language_of_the_page_settles_letters(language, text, card):
    assert str(typed(text, language=language).log.moves[-1].card) == card


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("K♠\n7♥ x 5♣", (2, "illegal_capture", 2)),
        ("Anne: K♠", (1, "wrong_turn", 1)),
        ("V♠", (1, "ambiguous_card", None)),
        ("K♠\nmanche 2\n7♥ x 5♣", (2, "unreadable_line", None)),
        ("points Anne: 5", (1, "unreadable_line", None)),
        ("dealer: Anne\nK♠", (1, "unreadable_line", None)),
    ],
)
def test_a_problem_has_its_line_in_the_typed_text(text, error):
    assert errors(typed(text)) == [error]


def test_a_move_needs_a_table():
    assert errors(typed("K♠", so_far=Log())) == [(1, "unreadable_line", None)]
