from math import inf

import pytest

from trials.doors import capped
from trials.installation import Installation
from trials.limit_cases import FORMS, large_files, small_files
from trials.limits import Limits, open_doors, try_cases, try_problems

# The rest take seconds each, or repeat what the readers' own tests prove.
QUICK = [
    *(case for case in FORMS if case.what != "manches"),
    *(case for case in small_files() if case.door == "upload"),
]


@pytest.fixture(scope="module")
def doors(tmp_path_factory):
    with open_doors(Installation(tmp_path_factory.mktemp("limits") / "data")) as doors:
        yield doors


@pytest.mark.parametrize("case", QUICK, ids=lambda case: f"{case.what}, {case.door}")
def test_the_most_is_accepted_and_far_more_is_refused_by_name(doors, case):
    result = Limits(quick=inf)
    try_cases(doors, [case], result)
    assert result.faults == []


def test_a_hundred_problems_are_listed_and_the_rest_counted(doors):
    result = Limits(quick=inf)
    try_problems(doors, result, far=150)
    assert result.faults == []


@pytest.mark.parametrize("door", ["score_command", "import_command"])
def test_a_file_larger_than_the_memory_is_refused_by_name(doors, door):
    case = next(case for case in large_files() if case.door == door)
    answer = case.prepare(doors, case.far)()
    assert not answer.accepted
    assert "100 MB" in answer.words


def test_the_caps_do_stop_a_program(doors):
    greedy = ("shell", "-c", "bytearray(2 * 10**9)")
    assert "MemoryError" in capped(doors.site, *greedy).words
    assert "status -9" in capped(doors.site, "rebuild", seconds=0).words
