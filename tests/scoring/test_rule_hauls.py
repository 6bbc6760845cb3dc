import pytest

from scoring.cards import FULL_PACK
from scoring.entries import Claim, Count, Piles, Points
from scoring.rules import CLASSIC, FLEMISH
from scoring.scores import Breakdown
from scoring.seating import Seating
from tests.scoring.shorthand import FIVE, SUMS, cards, codes, faults, judge, said


def count(*claims, wips=None, rest=-1):
    """The last side has the rest, unless told otherwise."""
    return Count(claims, wips or (0,) * len(claims), len(claims) - 1 if rest == -1 else rest)


def piles(first, second="", wips=(0, 0), rest=1):
    return Piles((cards(first), cards(second)), wips, rest)


def breakdown(entry, rules=CLASSIC):
    return judge(entry, rules, Seating.singles(len(entry.wips))).score.breakdown


def test_the_points_of_a_manche():
    score = judge(count(Claim(30, 5, point_cards=cards("10♦ A♠ A♣")), Claim(), wips=(1, 2))).score
    assert score.breakdown == (Breakdown(2, 0, 2, 0, 2, 0), Breakdown(0, 2, 0, 1, 2, 1))
    assert (score.points, score.winners) == ((6, 6), (0, 1))
    assert (score.haul.cards, score.haul.suit) == ((30, 22), (5, 8))


def test_the_two_that_scores_is_of_the_counted_suit():
    entry = piles("2♠ 2♦")
    assert (breakdown(entry)[0].two, breakdown(entry, FLEMISH)[0].two) == (0, 1)


@pytest.mark.parametrize(
    ("made", "scored"), [((3, 1), (2, 0)), ((2, 1, 1), (1, 0, 0)), ((2, 1, 0), (2, 1, 0))]
)
def test_wips_cancel_when_every_side_has_one(made, scored):
    entry = count(*[Claim()] * len(made), wips=made)
    assert tuple(side.wips for side in breakdown(entry)) == scored
    assert tuple(side.wips for side in breakdown(entry, FLEMISH)) == made


@pytest.mark.parametrize(
    ("ties", "of_two", "of_three"), [("nobody", 0, 0), ("split", 1, 0), ("one-each", 1, 1)]
)
def test_a_tie_for_a_majority(ties, of_two, of_three):
    both = Claim(most_cards=True, most_suit=True)
    entry = count(both, both, Claim(most_suit=True), Claim())
    first, *_, last = breakdown(entry, CLASSIC.changed({"ties": ties}))
    assert (first.cards, first.suit, last.cards, last.suit) == (of_two, of_three, 0, 0)


def test_a_side_with_neither_a_number_nor_the_rest_has_none():
    haul = judge(count(Claim(cards=20), Claim(), Claim()), seating=Seating.singles(3)).score.haul
    assert (haul.cards, haul.suit, haul.most_suit) == ((20, 0, 32), None, (2,))


@pytest.mark.parametrize(
    ("entry", "part", "side"),
    [
        (count(Claim(cards=30), Claim(cards=21)), "cards", None),
        (count(Claim(suit=14), Claim()), "suit", 0),
        (count(Claim(cards=-2), Claim()), "cards", 0),
        (count(Claim(cards=30), Claim(cards=30), Claim()), "cards", None),
        (count(Claim(cards=20, most_cards=True), Claim()), "cards", None),
        (count(Claim(cards=26, most_cards=True), Claim()), "cards", None),
        (count(Claim(most_suit=True), Claim(most_suit=True)), "suit", None),
        (count(*[Claim(most_cards=True)] * 3), "cards", None),
        (count(*[Claim(most_suit=True)] * 5, Claim()), "suit", None),
        (
            count(Claim(most_cards=True, point_cards=CLASSIC.point_cards), Claim(), rest=None),
            "suit",
            None,
        ),
        (count(Claim(cards=1), Claim()), "cards", 0),
        (count(Claim(4, 5), Claim()), "suit", 0),
        (count(Claim(cards=2, point_cards=cards("A♠ A♣ A♦")), Claim()), "cards", 0),
        (count(Claim(suit=1, point_cards=cards("A♥ 2♥")), Claim()), "suit", 0),
        (count(Claim(4, 3, point_cards=cards("A♠ A♣")), Claim()), "cards", 0),
        (count(Claim(suit=13), Claim()), "suit", 1),
        (count(Claim(cards=6, most_suit=True), Claim()), "suit", 0),
        (count(Claim(cards=7, most_suit=True, point_cards=cards("10♦")), Claim()), "suit", 0),
        (count(Claim(cards=5), Claim(), wips=(3, 0)), "wips", 0),
        (count(Claim(), Claim(), wips=(14, 13)), "wips", None),
        (count(Claim(), Claim(), wips=(0, -1)), "wips", 1),
        (count(Claim(), Claim(), rest=2), "rest", None),
        (piles("4♠"), "cards", 0),
        (piles("4♠ 4♦", wips=(2, 0)), "wips", 0),
    ],
)
def test_what_cannot_have_been_won_is_an_error(entry, part, side):
    verdict = judge(entry, seating=Seating.singles(len(entry.wips)))
    assert [(p.code, p.part, p.side) for p in verdict.problems] == [
        ("impossible_count", part, side)
    ]
    assert verdict.score is None


@pytest.mark.parametrize(
    "entry",
    [
        count(Claim(cards=7, most_suit=True), Claim()),
        count(Claim(cards=5, most_suit=True), Claim(cards=20), Claim()),
        count(Claim(cards=26, most_cards=True), Claim(most_cards=True)),
        count(Claim(0, 0), Claim()),
        count(Claim(cards=6), Claim(), wips=(3, 23)),
        piles(""),
        piles("4♠ 4♦", wips=(1, 0)),
    ],
)
def test_what_is_only_just_possible_passes(entry):
    assert judge(entry, seating=Seating.singles(len(entry.wips))).problems == ()


def test_five_count_a_pack_of_44():
    haul = judge(count(Claim(10, 3), *[Claim()] * 4), seating=FIVE).score.haul
    assert (haul.cards[4], haul.suit[4]) == (34, 8)
    assert codes(Piles((cards("K♠ 4♦"), (), (), (), ()), (0,) * 5, 4), seating=FIVE) == [
        "unknown_card"
    ]


@pytest.mark.parametrize(
    ("entry", "code", "side", "culprit"),
    [
        (count(*[Claim(point_cards=cards("A♠"))] * 2), "duplicate_card", 1, "A♠"),
        (count(Claim(point_cards=cards("2♠")), Claim()), "unknown_card", 0, "2♠"),
        (
            count(Claim(52, 13, point_cards=cards("10♦ 2♥ A♠ A♥ A♣")), Claim(), rest=None),
            "missing_cards",
            None,
            "A♦",
        ),
        (piles("4♠ 4♦", "4♦"), "duplicate_card", 1, "4♦"),
        (piles("4♠ 4♠"), "duplicate_card", 0, "4♠"),
        (Piles((FULL_PACK[1:], ()), (0, 0)), "missing_cards", None, "A♠"),
    ],
)
def test_each_card_has_one_owner(entry, code, side, culprit):
    (problem,) = faults(entry)
    assert (problem.code, problem.side, problem.cards) == (code, side, cards(culprit))
    assert culprit in said(problem)


def test_the_parity_of_piles_notices_32_misplaced_cards_of_52():
    pairs = cards("4♠ 4♦")
    others = cards("6♠ 6♦")
    entries = [Piles(((*(others if c in pairs else pairs), c), ()), (0, 0), 1) for c in FULL_PACK]
    assert [codes(entry) for entry in entries].count(["unlikely_count"]) == 32
    assert [codes(entry, SUMS) for entry in entries].count(["unlikely_count"]) == 12
    assert all(judge(entry).score for entry in entries)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ((3, 4), []),
        ((30, 0), []),
        ((3, 3), ["unlikely_count"]),
        ((30, 1), ["unlikely_count"]),
        ((99, 0), ["unlikely_count"]),
        ((100, 0), ["impossible_count"]),
        ((-1, 9), ["impossible_count"]),
        ((7, None), ["impossible_count"]),
        ((7,), ["impossible_count"]),
    ],
)
def test_bare_points(points, expected):
    assert codes(Points(points)) == expected
    assert (judge(Points(points)).score is None) == (expected == ["impossible_count"])
