import pytest

from scoring.names import DIRECTIONS, fold, tidy
from scoring.notation import read_matches
from tests.names import NEED_THEIR_MARKS, ONE_NAME


@pytest.mark.parametrize("spellings", ONE_NAME, ids=lambda spellings: spellings[0])
def test_spellings_of_one_name_fold_alike_and_are_stored_without_directions(spellings):
    assert {fold(name) for name in spellings} == {fold(spellings[0])}
    assert {fold(tidy(name)) for name in spellings} == {fold(spellings[0])}
    assert not set("".join(map(tidy, spellings))) & set(DIRECTIONS)


@pytest.mark.parametrize("name", NEED_THEIR_MARKS)
def test_joiners_stay_in_a_name(name):
    assert tidy(f"\u2068{name}\u2069") == name


def test_a_hyphen_is_no_space():
    assert len({fold(name) for name in ("Jean-Luc", "Jean Luc", "JeanLuc")}) == 3


def test_a_record_from_a_chat_app_is_read_without_its_marks():
    [match] = read_matches(
        '\u202aplayers: \u2068"Işıl"\u2069, Jean-Luc\u202c\ntitle: \u202eCup\n'
        "\u2066points IŞIL: 7\u2069\npoints Jean\u2011Luc: \u202a4\u202c\n"
    )
    assert (match.record.players, match.record.title) == (("Işıl", "Jean-Luc"), "Cup")
    assert match.outcome.standing.totals == (7, 4)
