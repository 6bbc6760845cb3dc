from random import Random

import pytest

from scoring.notation import decode, read_matches
from scoring.notation.sizing import size_of
from scoring.voice import Voice
from tests.scoring.typist import Typist, invent_record


@pytest.mark.parametrize("batch", range(8))
def test_any_mixture_of_habits_reads_as_the_clean_form(batch):
    for seed in range(25 * batch, 25 * batch + 25):
        random = Random(seed)
        record = invent_record(random)
        [match] = read_matches(decode(Typist(random, record).file()))
        errors = [(p.line, match.say(p, Voice())) for p in match.problems if p.is_error]
        assert not errors, seed
        assert match.record == record, seed


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_decodes_however_it_was_saved(encoding, line_end):
    text = "joueurs\xa0: CHLOÉ\xa0; D’Hondt\ntable: as de cœur\n"
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


def test_windows_text_pasted_into_utf8_keeps_both():
    assert decode("Chloé: 7♥\n".encode() + "Zoë".encode("cp1252")) == "Chloé: 7♥\nZoë"


@pytest.mark.parametrize("separator", ["---", "--------", "—-", "––", "---.", "--- # next"])
def test_dashes_separate_matches(separator):
    match = "players: Anne, Bruno\npoints Anne: 5\npoints Bruno: 6"
    text = "\n".join([separator, match, separator, "", separator, match, separator])
    assert [(m.line, m.outcome.standing.totals) for m in read_matches(text)] == [
        (2, (5, 6)),
        (8, (5, 6)),
    ]


@pytest.mark.parametrize("title", ["Round robin", "Round two", "Club 7", "7 de la chance", "2026"])
def test_a_first_line_that_reads_as_nothing_else_is_the_title(title):
    [match] = read_matches(f"# kept by Anne\n\n{title}.\nplayers: Anne, Bruno")
    assert match.record.title == title


def test_lines_are_numbered_through_a_long_file():
    match = "players: Anne, Bruno\npoints Anne: 5\npoints Bruno: 6\n\n---\n"
    assert [m.line for m in read_matches(match * 3000)] == list(range(1, 15000, 5))


def test_a_records_size_is_told_without_reading_it():
    scores = "points Anne: 7\npoints Bruno: 4\n"
    bodies = (scores, f"manche 1\n{scores}Manche 2:\n{scores}", "total Anne: 9\ntotal Bruno: 2\n")
    text = "---\n".join(f"players: Anne, Bruno\n{body}" for body in bodies)
    assert [len(match.record.manches) for match in read_matches(text)] == [1, 2, 0]
    assert size_of(text) == (3, 3)
