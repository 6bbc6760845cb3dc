"""Times the judge on the most crowded tables, and on whole simulated manches.

Run it as `python -m benchmarks.crowded_table`. It exits 1 if a move takes over 50 ms.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from time import perf_counter

from scoring.cards import FULL_PACK, Card
from scoring.entries import Action, Log, Manche, Move
from scoring.judge import judge_manche
from scoring.legal import legal_moves
from scoring.rules import FLEMISH, PRESETS
from scoring.seating import OPENING_CARDS, Seating
from scoring.simulation import simulate_log
from scoring.table import LOOSE, TOTALS
from scoring.voice import Voice

LIMIT_MS = 50
LISTED = 100
TABLES = 1000
MANCHES = 500
SEATING = Seating.singles(2)
NUMERALS = [card for card in FULL_PACK if not card.is_picture]


def milliseconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return (perf_counter() - start) * 1000


def crowded_moves(random: Random) -> Iterator[tuple[list[Card], Move]]:
    """Moves on up to 39 loose numerals. Their sums divide, so that only a search can judge them."""
    for _ in range(TABLES):
        card, *table = random.sample(NUMERALS, random.choice((25, 32, 40)))
        total = random.choice(TOTALS[card.rank - 1 :])
        for action, goal, own in ((Action.CAPTURE, card.rank, 0), (Action.BUILD, total, card.rank)):
            targets = [target for target in table if target.rank <= goal]
            while targets and (own + sum(target.rank for target in targets)) % goal:
                targets.pop()
            yield table, Move(card, action, tuple(targets), goal if own else None)


def judge_and_explain(table: list[Card], move: Move) -> list[str]:
    log = Log(tuple(table[:OPENING_CARDS]), (*map(Move, table[OPENING_CARDS:]), move))
    verdict = judge_manche(Manche(0, log), SEATING, FLEMISH)
    return [Voice().say(problem.message) for problem in verdict.problems]


def list_moves(table: list[Card], move: Move) -> list[Move]:
    return list(islice(legal_moves([LOOSE[card] for card in table], move.card, FLEMISH), LISTED))


def report(job: str, times: list[float]) -> None:
    print(f"{job:<48} median {median(times):6.2f} ms   worst {max(times):6.2f} ms")


def main() -> int:
    random = Random(0)
    cases = list(crowded_moves(random))
    judging = [milliseconds(partial(judge_and_explain, *case)) for case in cases]
    listing = [milliseconds(partial(list_moves, *case)) for case in cases]
    report("judging a crowded move, with its message", judging)
    report(f"listing a card's first {LISTED} moves there", listing)
    for name, rules in PRESETS.items():
        simulate = partial(simulate_log, random, 0, SEATING, rules)
        report(f"simulating a {name} manche", [milliseconds(simulate) for _ in range(MANCHES)])
        manches = [Manche(0, simulate()) for _ in range(MANCHES)]
        times = [milliseconds(partial(judge_manche, each, SEATING, rules)) for each in manches]
        report(f"judging and scoring a {name} log of 48 moves", times)
    return int(max(judging + listing) > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
