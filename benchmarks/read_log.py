"""Times reading, judging and scoring simulated 48-move logs, and the worst lines that we know."""

import time
from collections.abc import Callable
from random import Random

from scoring import limits
from scoring.entries import Manche, Record
from scoring.matches import judge_match
from scoring.notation import read_matches, write_record
from scoring.rules import PRESETS, Rules
from scoring.seating import Seating
from scoring.simulation import simulate_log

LOGS = 100
ROUNDS = 15
SEATING = Seating.singles(2)
ENGLISH_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
LINE_STARTS = (
    "",
    "players: ",
    "teams: ",
    "date: ",
    "count Anne: ",
    "pile ",
    "wips Anne: ",
    "manche",
)
LINE_FILLERS = ("1", "0", " ", ".", "a", "as ", '"', '\\"', ' "', "-", "7♥", " and", ":", "+", "é")


def best_seconds(job: Callable[[], object], rounds: int) -> float:
    """The best round, in this process's own time, says least about whatever else is running."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def time_logs(rules: Rules) -> None:
    records = [
        Record(
            ("Anne", "Bruno"),
            SEATING,
            (Manche(1, simulate_log(Random(seed), 1, SEATING, rules)),),
            rules,
        )
        for seed in range(LOGS)
    ]
    clean = [write_record(record) for record in records]
    typed = [text.translate(ENGLISH_LETTERS).lower().replace(" x ", "x") for text in clean]
    assert [match.record for text in clean for match in read_matches(text)] == records
    assert all(match.outcome for text in typed for match in read_matches(text))
    jobs: dict[str, Callable[[], object]] = {
        "judge and score": lambda: [judge_match(record) for record in records],
        "read, judge and score": lambda: [list(read_matches(text)) for text in clean],
        "the same, typed as 7hx7c": lambda: [list(read_matches(text)) for text in typed],
    }
    for name, job in jobs.items():
        print(f"{rules.preset:8} {name:26} {1000 * best_seconds(job, ROUNDS) / LOGS:6.3f} ms a log")


def time_line(start: str, filler: str) -> float:
    line = start + filler * ((limits.LINE - len(start) - 1) // len(filler)) + "?"
    text = f"{line}\nplayers: Anne, Bruno\nmanche\n{line}\nmanche\ntable: 2♠ 3♠ 4♠ 5♠\n{line}"
    return best_seconds(lambda: list(read_matches(text)), 1) / 3


def main() -> None:
    for rules in PRESETS.values():
        time_logs(rules)
    seconds, start, filler = max(
        (time_line(start, filler), start, filler)
        for start in LINE_STARTS
        for filler in LINE_FILLERS
    )
    print(f"slowest full line, {start!r} then {filler!r} over and over: {1000 * seconds:.1f} ms")


if __name__ == "__main__":
    main()
