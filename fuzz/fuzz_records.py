"""Fuzzes the record reader with atheris: `python fuzz/fuzz_records.py -max_total_time=600`."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["scoring"]):
    from scoring.entries import Log
    from scoring.notation import decode, read_matches, read_moves, write_record
    from scoring.problems import has_error
    from scoring.report import match_json, score_sheet
    from scoring.rules import FLEMISH
    from scoring.seating import Seating
    from scoring.voice import Voice

ROOT = Path(__file__).resolve().parent.parent
SEEDS = (ROOT / "examples", ROOT / "tests" / "scoring" / "cases")
PLAYERS, SEATING = ("Anne", "Bruno"), Seating.singles(2)
SO_FAR = Log(SEATING.pack[2:6])


def check_record(text: str) -> None:
    last_line = text.count("\n") + 1
    for match in read_matches(text):
        assert (match.record is None) == has_error(match.problems)
        for problem in match.problems:
            assert problem.line
            assert problem.line <= last_line
            assert match.say(problem, Voice()).encode()
        if match.record and match.outcome:
            json.dumps(match_json(match.record, match.outcome))
            score_sheet(match.record, match.outcome, Voice()).encode()
            written = write_record(match.record).encode()
            assert [again.record for again in read_matches(decode(written))] == [match.record]


def check_moves(text: str) -> None:
    read = read_moves(
        text,
        players=PLAYERS,
        seating=SEATING,
        rules=FLEMISH,
        dealer=1,
        so_far=SO_FAR,
        language="fr",
    )
    assert read.restarted or read.log.table == SO_FAR.table
    for problem in read.problems:
        assert Voice().at_table(PLAYERS, SEATING).say(problem.message).encode()


def check(data: bytes) -> None:
    text = decode(data)
    check_record(text)
    check_moves("\n".join(text.split("\n", 12)[2:12]))


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="wippen-fuzz-") as corpus:
        for folder in SEEDS:
            for seed in folder.glob("*.wippen"):
                shutil.copyfile(seed, Path(corpus, seed.name))
        defaults = ["-max_len=1500", "-timeout=10", f"-artifact_prefix={tempfile.gettempdir()}/"]
        # libFuzzer ends its process without unwinding, which would leave the corpus behind.
        child = os.fork()
        if not child:
            atheris.Setup([sys.argv[0], *defaults, *sys.argv[1:], corpus], check)
            atheris.Fuzz()
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    sys.exit(main())
