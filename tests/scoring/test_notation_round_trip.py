import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from uuid import UUID

import pytest

from scoring import limits
from scoring.entries import Log, Manche, Record, Status
from scoring.names import fold, tidy
from scoring.notation import decode, read_matches, write_record, write_records
from scoring.rules import End, Until
from scoring.seating import Seating
from tests.scoring.typist import invent_record

AWKWARD = [
    *("Total", "Rest", "table", "manche", "manche 2", "dealer", "7♥", "pile Anne", "Anne", "12"),
    *("1. Anne", "Zoë V.", "Zoë V", "Anne + Bo", "Bo", "Jan en Piet", "and Co", "En", "A, B; C"),
    *('"Anne"', 'Jan "de Mol"', 'a"', "\\", "#1", "a: b", "=1+1", "!", "---", "R&B", "李", "ليلى"),
    *("D’Hondt", "\ufeffx", "\u200b", "👨‍👩‍👧", "n" * limits.NAME, ".", "note", "wips Bo"),
]
PIECES = [
    *' \t\n\r\x01\x1b\x85\xa0\u2028\ufeff"\\#:;,.+&=!-e\u0301’♥李',
    "---",
    " and ",
    "\\n",
    "u00e9",
]
PLAIN = Record(("Anne", "Bruno"), Seating.singles(2))


def read_back(record):
    text = write_record(record)
    assert max(map(len, text.split("\n"))) <= limits.LINE
    [match] = read_matches(decode(text.encode()))
    return match.record


def scribble(random, pieces):
    return "".join(random.choices(PIECES, k=random.randint(0, pieces)))


@pytest.mark.parametrize("batch", range(4))
def test_a_written_record_reads_back_equal(batch):
    for seed in range(50 * batch, 50 * batch + 50):
        random = Random(seed)
        scribbled = [tidy(scribble(random, 5)) for _ in range(20)]
        names = {fold(name): name for name in [*scribbled, *AWKWARD] if name}
        record = invent_record(random, list(names.values()))
        seats = range(len(record.players))
        record = replace(
            record,
            manches=(*record.manches, Manche(0, Log()))[: random.randint(1, 5)],
            status=random.choice([None, *Status]),
            title=scribble(random, 6),
            note=scribble(random, 30),
            id=UUID(int=random.getrandbits(128)),
            guests=tuple(random.sample(seats, random.randint(0, 2))),
            retired=tuple(random.sample(seats, random.randint(0, 2))),
        )
        assert read_back(record) == record, seed


def test_written_totals_read_back_equal():
    for seed in range(200):
        random = Random(seed)
        names = {fold(name): name for name in [*AWKWARD, "En-Main", "total Anne"]}
        record = invent_record(random, list(names.values()))
        record = replace(
            record,
            manches=(),
            end=random.choice([End(), End(Until.MANCHES, 4), End(Until.POINTS, 21)]),
            status=random.choice([None, Status.FINISHED, Status.ABANDONED]),
            note=scribble(random, 5),
            totals=tuple(random.choice([0, 21, limits.TOTAL]) for _ in record.sides),
        )
        assert read_back(record) == record, seed


@pytest.mark.parametrize("character", ["\x01", "\n", '"', "\\", " ", "é"])
def test_the_longest_note_and_title_fit_on_their_lines(character):
    record = replace(PLAIN, note=character * limits.NOTE, title=character * limits.TITLE)
    assert read_back(record) == record


@pytest.mark.parametrize(
    "time", ["2026-10-25 02:30+01:00", "1900-01-01 00:00-00:17:30", "2999-12-31 23:59:59.000001"]
)
def test_a_time_keeps_its_offset_and_seconds(time):
    played = datetime.fromisoformat(time)
    assert read_back(replace(PLAIN, played=played)).played.isoformat() == played.isoformat()


def test_quotes_are_written_only_where_needed():
    record = Record(("D'Hondt", "Zoë V."), Seating.singles(2), title="Finale: 1", note="Late.")
    assert write_record(record) == (
        'title: Finale: 1\nplayers: D\'Hondt, "Zoë V."\nrules: classic\nnote: Late.\n'
    )


def test_an_escape_gives_only_characters_that_can_be_stored():
    [match] = read_matches('players: A, B\nnote: "\\ud83d\\ude00 \\ud83d \\u0000"')
    assert match.record.note == "😀 \ufffd \ufffd"


def test_several_records_join_into_one_file():
    records = [invent_record(Random(seed)) for seed in range(3)]
    assert [m.record for m in read_matches("".join(write_records(records)))] == records


def test_the_records_in_the_manual_read_without_error():
    manual = (Path(__file__).resolve().parents[2] / "docs" / "records.md").read_text("utf-8")
    texts = re.findall(r"```wippen\n(.*?)```", manual, re.DOTALL)
    totals = [match.outcome.standing.totals for text in texts for match in read_matches(text)]
    assert totals == [(5, 7), (21, 15, 9), (8, 4)]
