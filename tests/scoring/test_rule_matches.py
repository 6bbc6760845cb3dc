import pytest

from scoring.entries import Log, Manche, Points, Record, Status
from scoring.matches import judge_match
from scoring.rules import End
from scoring.seating import Seating
from tests.scoring.shorthand import NAMES


def outcome(*manches, ends="open", status=None, sides=2):
    entries = [Log() if points is None else Points(points) for points in manches]
    record = Record(
        NAMES[:sides],
        Seating.singles(sides),
        tuple(Manche(0, entry) for entry in entries),
        end=End.parse(ends),
        status=status,
    )
    return judge_match(record)


@pytest.mark.parametrize(
    ("ends", "manches", "winners"),
    [
        ("open", [], ()),
        ("open", [(7, 4)], (0,)),
        ("open", [(7, 4), None], ()),
        ("2 manches", [(7, 4)], ()),
        ("2 manches", [(7, 4), (4, 7)], (0, 1)),
        ("2 manches", [(7, 4), (6, 5), (0, 11)], (1,)),
        ("11 points", [(10, 1)], ()),
        ("11 points", [(11, 0)], (0,)),
        ("11 points", [(7, 4), (4, 7)], ()),
        ("11 points", [(11, 0), (0, 12)], (1,)),
        ("2 wins", [(7, 4), (6, 6)], ()),
        ("2 wins", [(6, 5), (0, 11), (6, 5)], (0,)),
        ("2 wins", [(6, 5), (6, 5), (0, 11), (0, 11)], ()),
    ],
)
def test_the_end_is_judged_on_every_complete_manche(ends, manches, winners):
    standing = outcome(*manches, ends=ends).standing
    assert standing.winners == winners
    assert standing.status == ("finished" if winners else "playing")


def test_level_sides_share_a_rank():
    assert outcome((5, 1, 5), sides=3).standing.ranks == (1, 3, 1)


def test_points_part_sides_that_are_level_on_wins():
    assert outcome((4, 3, 0), (0, 9, 1), ends="2 wins", sides=3).standing.ranks == (2, 1, 3)


@pytest.mark.parametrize("status", Status)
@pytest.mark.parametrize("ends", ["open", "21 points"])
def test_a_stated_status_stands(status, ends):
    assert outcome((7, 4), ends=ends, status=status).standing.status is status


@pytest.mark.parametrize("manches", [[], [None]])
def test_finished_needs_a_complete_manche(manches):
    judged = outcome(*manches, status=Status.FINISHED)
    assert [p.code for p in judged.problems if p.is_error] == ["bad_header"]
    assert judged.standing.winners == ()


def test_only_the_last_manche_may_be_unfinished():
    problems = outcome(None, (7, 4), None).problems
    assert [(p.code, p.manche, p.is_error) for p in problems] == [
        ("unfinished_manche", 0, True),
        ("unfinished_manche", 2, False),
    ]


def test_a_match_has_at_most_200_manches():
    assert outcome(*[(7, 4)] * 200).problems == ()
    assert [p.code for p in outcome(*[(7, 4)] * 201).problems] == ["too_large"]
