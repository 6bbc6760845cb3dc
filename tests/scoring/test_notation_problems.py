import pytest

from scoring import limits
from scoring.notation import read_matches
from scoring.voice import Voice

TWO = "players: Anne, Bruno|"
FOUR = "players: Anne, Bruno, Chloé, Dirk|"
LOG = TWO + "table: 5♣ 4♦ 3♠ 9♥|"


def read(lines, **options):
    [match] = read_matches(lines.replace("|", "\n"), **options)
    return match


def errors(lines):
    return [f"{p.line} {p.code}" for p in read(lines).problems if p.is_error]


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("", "1 bad_header"),
        ("\0\1\2", "1 unreadable_line"),
        ("|Friday|points Anne: 5", "2 bad_header"),
        ("players: Anne, ANNE", "1 bad_header"),
        ("players: A, B, C, D, E, F, G", "1 bad_header"),
        ("7♥|" + TWO, "1 unreadable_line"),
        ("Friday|" + TWO + "title: Saturday", "3 bad_header"),
        (TWO + "venue: café", "2 unreadable_line"),
        (TWO + "date: 03/13/2026", "2 bad_header"),
        (TWO + "date: 2026-03-13 25:00", "2 bad_header"),
        (TWO + "date: 1026-03-13", "2 bad_header"),
        (TWO + "ends: 0 points", "2 bad_header"),
        (TWO + "id: 12", "2 bad_header"),
        (TWO + "suit: clubs|count Anne: 7 clubs", "2 bad_header|3 unreadable_line"),
        (TWO + "rules: flemmish|table: 5♣ 4♦ 3♠ 9♥|7♦ x 4♦ 3♠", "2 bad_header"),
        (TWO + "status: finished|manche", "2 bad_header"),
        (TWO + "dealer: Dirk", "2 unknown_player"),
        (TWO + "manche|points Dirk: -1", "3 unknown_player"),
        (TWO + "manche|count Dirk: 30 cards, 5 cards", "3 unknown_player"),
        (FOUR + "teams: Anne + Els, Bruno + Dirk", "2 unknown_player"),
        (FOUR + "teams: Anne + Dirk, Bruno + Dirk", "2 bad_header"),
        (FOUR + "teams: Anne + Chloé, Bruno + Dirk|pile Anne + Dirk: rest", "3 unknown_player"),
        (TWO + "manche|dealer: Anne|dealer: Bruno", "4 bad_header"),
        (TWO + "pile Anne: rest|dealer: Anne", "3 unreadable_line"),
        (TWO + "manche|manche", "2 unfinished_manche"),
        (TWO + "manche|wips Anne: 1", "2 missing_cards"),
        (TWO + "wips Anne: 1|points Anne: 5", "3 unreadable_line"),
        (TWO + "points Anne: 5|wips Anne: 1", "3 unreadable_line"),
        (TWO + "points Anne: 5|points Bruno: 4|points Anne: 5", "2 impossible_count"),
        (TWO + "manche|points Anne: 5.5|points Bruno: 4", "2 impossible_count"),
        (TWO + "manche|points Anne: -5|points Bruno: 4", "2 impossible_count"),
        (TWO + "manche|points Anne: " + "9" * 4500, "2 impossible_count"),
        (TWO + "manche|points Anne: lots", "3 unreadable_line"),
        (TWO + "pile Anne: rest|wips Anne:", "3 unreadable_line"),
        (TWO + "pile Bruno: 7♥ 7♣|pile Anne: rest|pile Anne: 7♥", "4 duplicate_card"),
        (TWO + "count Anne: rest|count Bruno: most cards, 7♥", "3 unknown_card"),
        (TWO + "count Anne: rest|count Bruno: 30 cards, 20 cards", "2 impossible_count"),
        (TWO + "count Anne: most spades", "2 unreadable_line"),
        (TWO + "count Anne: 11♥", "2 unknown_card"),
        (TWO + "count Anne: a good hand", "2 unreadable_line"),
        (TWO + "table:", "2 bad_table"),
        (TWO + "manche|table: 5♣ 5♣ 3♠ 9♥", "3 duplicate_card"),
        (TWO + "Anne: 7♥|Bruno: 8♥|9♥", "2 unreadable_line"),
        (LOG + "table: 6♣ 6♦ 6♠ 6♥", "3 unreadable_line"),
        (LOG + "wips Anne: 1", "3 unreadable_line"),
        (LOG + "A long break", "3 unreadable_line"),
        (LOG + "7♥ x", "3 unreadable_line"),
        (LOG + "7♥ 5♣", "3 unreadable_line"),
        (LOG + "5♥ x 5♣ = 5", "3 unreadable_line"),
        (LOG + "7Z", "3 unknown_card"),
        (LOG + "harten 11", "3 unknown_card"),
        (LOG + "7♥ x 11 of hearts", "3 unknown_card"),
        (TWO + "note: " + "n" * (limits.NOTE + 1), "2 too_large"),
        ("t" * (limits.TITLE + 1) + "|" + TWO, "1 too_large"),
        (LOG + "7♥ #" + "c" * limits.LINE, "3 too_large"),
        (TWO + "manche|pile Anne: rest|" * (limits.MANCHES + 5), "402 too_large"),
    ],
    ids=lambda text: ascii(text[-40:]),
)
def test_each_mistake_has_its_code_and_line(lines, error):
    assert errors(lines) == error.split("|")
    match = read(lines)
    assert match.record is match.outcome is None
    assert all(match.say(problem, Voice()) for problem in match.problems)


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        (LOG + "Els: 11♥", "3 unknown_card"),
        ("players: A, B, C, D, E|table: 5♣ 4♦ 3♠ 9♥|Zoë: K♥", "3 unknown_card"),
        (LOG + "Els: V♥", "3 ambiguous_card"),
        (LOG + "Els: 5♣", "3 unknown_player"),
        (LOG + "Bruno: 5♣", "3 wrong_turn"),
        (LOG + "Bruno: 7♥ x 8♥ !", "3 wrong_turn"),
    ],
)
def test_a_move_with_several_faults_gets_the_gravest(lines, error):
    assert errors(lines) == [error]


def test_judging_stops_at_the_first_error_but_reading_goes_on():
    assert errors(LOG + "7♥ x 5♣|Anne: 8♥|11♥") == ["3 illegal_capture", "5 unknown_card"]
    assert errors(LOG + "Bruno: 7♥|Anne: 8♥ x 5♣") == ["3 wrong_turn"]
    assert errors(LOG + "11♥|Bruno: 8♥ x 5♣") == ["3 unknown_card"]


@pytest.mark.parametrize(
    ("letters", "cards"),
    [
        ("V♥ D♥ 2♠ 3♠", "J♥ Q♥ 2♠ 3♠"),
        ("V♥ B♥ 2♠ 3♠", "Q♥ J♥ 2♠ 3♠"),
        ("2C 3K 4♠ 5♠", "2♥ 3♦ 4♠ 5♠"),
        ("2C 3H 4♠ 5♠", "2♣ 3♥ 4♠ 5♠"),
        ("KK 3S 4♠ 5♠", "K♣ 3♠ 4♠ 5♠"),
    ],
)
def test_other_letters_settle_an_ambiguous_one(letters, cards):
    table = read(f"{TWO}table: {letters}").record.manches[0].entry.table
    assert " ".join(map(str, table)) == cards


def test_letters_are_settled_by_the_whole_match():
    count = "count Anne: most cards, 2C|count Bruno: rest|"
    assert errors(TWO + count) == ["2 ambiguous_card"]
    assert errors(TWO + count + "manche|table: 2P 3P 4P 5P") == []
    assert errors(LOG + "K♥|Q♠|V♠|D♠") == ["5 ambiguous_card"]
    assert errors(TWO + "letters: fr|table: K♥ 2♠ 3♠ 4♠") == ["3 unknown_card"]


def test_an_ambiguous_letter_names_the_headers_that_settle_it():
    match = read(LOG + "7C")
    assert match.say(match.problems[0], Voice()) == (
        "The card letter C can mean clubs or hearts. "
        "Add the header “letters: en” or “letters: fr”, and keep to its letters."
    )


def test_names_that_differ_by_an_accent_need_it():
    players = "players: Zoé, Zoë|"
    assert errors(players) == ["1 bad_header"]
    match = read(players + "points ZOË: 5|points zoé: 6", accents_differ=True)
    assert match.outcome.standing.totals == (6, 5)
    [problem] = read(players + "pile Zoe: rest", accents_differ=True).problems
    assert problem.code == "unknown_player"


@pytest.mark.parametrize("start", [TWO, TWO + "manche|"])
def test_reading_gives_up_on_a_text_that_is_no_record(start):
    found = errors(start + "nonsense|" * 50_000)
    assert len(found) < 1100
    assert [error.split()[1] for error in found[-2:]] == ["too_large", "too_large"]
    assert found[-1] == "20001 too_large"
