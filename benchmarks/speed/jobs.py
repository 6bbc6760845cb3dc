"""What is timed, over and over."""

from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, repeat
from random import Random
from time import perf_counter

from benchmarks.speed.client import Answer, WrongAnswer
from benchmarks.speed.pages import Page
from benchmarks.speed.scoring_phone import Phone
from benchmarks.speed.serving import Site
from benchmarks.speed.timing import Job
from scoring.entries import Manche, Record
from scoring.notation import read_matches, write_record
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log

MANCHES_A_MATCH = 4


def opening(site: Site, page: Page) -> Job:
    return repeat(
        lambda: site.owner.get(page.path, status=page.status, holding=page.holding).seconds
    )


def opening_after_a_write(site: Site, page: Page, writer: Phone) -> Job:
    for dealer, request in zip(cycle("01"), opening(site, page), strict=False):
        writer.save("dealer", {"dealer": dealer})
        yield request


def saving_a_move(site: Site) -> Job:
    """Every move of a match's second manche."""
    for seed in count():
        phone = Phone(site)
        phone.count()
        moves = phone.tap(seed)
        next(moves)
        yield from repeat(partial(_next_seconds, moves), Seating.singles(2).moves - 1)


def saving_a_manche(site: Site, *, last: bool) -> Job:
    """A match's fourth count. If it is the last, the match is rated."""
    while True:
        phone = Phone(site, manches=MANCHES_A_MATCH if last else None)
        for _ in range(MANCHES_A_MATCH - 1):
            phone.count()
        yield partial(_count, phone, "Ratings after this match" if last else 'id="count"')


def reading_a_log() -> Job:
    """In this process, with no HTTP."""
    seating = Seating.singles(2)
    for seed in count():
        manche = Manche(1, simulate_log(Random(seed), 1, seating, CLASSIC))
        yield partial(_read, write_record(Record(("Anne", "Bruno"), seating, (manche,), CLASSIC)))


def _next_seconds(answers: Iterator[Answer]) -> float:
    return next(answers).seconds


def _count(phone: Phone, holding: str) -> float:
    answer = phone.count()
    if holding not in answer.text:
        raise WrongAnswer(f"The answer to a manche does not hold {holding!r}")
    return answer.seconds


def _read(text: str) -> float:
    start = perf_counter()
    [match] = read_matches(text)
    seconds = perf_counter() - start
    if not (match.outcome and match.outcome.scores[0]):
        raise WrongAnswer("A simulated log was not scored")
    return seconds
