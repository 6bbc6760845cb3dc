"""What is timed, over and over."""

import secrets
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, repeat
from random import Random
from time import perf_counter

from benchmarks.speed.client import Answer, WrongAnswer, first_form
from benchmarks.speed.pages import Page
from benchmarks.speed.scoring_phone import Phone
from benchmarks.speed.serving import CLUB, Site
from benchmarks.speed.timing import Job
from scoring.entries import Manche, Record
from scoring.notation import read_matches, write_record
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log

MANCHES_A_MATCH = 4
OTHER_TABLES = 5


def opening(site: Site, page: Page) -> Job:
    return repeat(
        lambda: site.owner.get(page.path, status=page.status, holding=page.holding).seconds
    )


def opening_after_a_write(site: Site, page: Page) -> Job:
    """The settings outdate every page but that of a match in play, which gets another dealer."""
    settings = first_form(site.owner.get(f"{CLUB}settings/"))
    for dealer, request in zip(cycle("01"), opening(site, page), strict=False):
        if page.phone:
            page.phone.save("dealer", {"dealer": dealer})
        site.owner.post(f"{CLUB}settings/", {**settings, "key": secrets.token_hex(16)}, status=302)
        yield request


def opening_between_moves(site: Site, page: Page) -> Job:
    """Before each view, every one of a few other tables taps a move."""
    tables = [_endless_moves(site, first_seed=100 * table) for table in range(OTHER_TABLES)]
    for request in opening(site, page):
        for table in tables:
            next(table)
        yield request


def _endless_moves(site: Site, first_seed: int) -> Iterator[Answer]:
    phone = Phone(site)
    for seed in count(first_seed):
        yield from phone.tap(seed)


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
        yield partial(_count, phone, "Ratings after this match" if last else '"way": "count"')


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
