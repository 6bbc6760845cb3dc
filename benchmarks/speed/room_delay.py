"""How long after a table sends a manche the room's screen has it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from html import unescape
from threading import Event
from time import perf_counter, sleep
from typing import NamedTuple

from benchmarks.speed.client import WrongAnswer
from benchmarks.speed.tonight import Table, Tonight

MANCHES, SECONDS_A_POLL, PATIENCE = 4, 2, 60

_POLL = re.compile(r'hx-get="(?P<path>[^"]+)" hx-trigger="every (?P<seconds>\d+)s"')
_LINE = re.compile(r"<span>([^<]*)</span> <b>(\d+)</b>")


class Sighting(NamedTuple):
    at: float
    points: Mapping[str, int]


class Save(NamedTuple):
    """When it was sent, and the points that one of its players has with it."""

    at: float
    name: str
    points: int


def seconds_behind(tonight: Tonight, *, spread: float) -> list[float]:
    """For every manche of the round. The tables send each within `spread` seconds of each other."""
    tables, behind = tonight.tables(), []
    waits = [spread * at / len(tables) for at in range(len(tables))]
    with _hall(tonight, tables) as sightings, ThreadPoolExecutor(len(tables)) as pool:
        for _ in range(MANCHES):
            saves = list(pool.map(_save, tables, waits))
            behind += [_seen(save, sightings) - save.at for save in saves]
    return behind


def _save(table: Table, wait: float) -> Save:
    sleep(wait)
    sent = perf_counter()
    table.save_manche()
    return Save(sent, table.name, table.points)


@contextmanager
def _hall(tonight: Tonight, tables: Sequence[Table]) -> Iterator[list[Sighting]]:
    """The screen and every phone poll as a browser does. It yields what the screen is sent."""
    screen, sightings, is_over = tonight.site.owner.twin(), list[Sighting](), Event()

    def follow_evening(text: str) -> None:
        while (poll := _POLL.search(text)) and not is_over.wait(int(poll["seconds"])):
            if news := screen.get(poll["path"], status=(200, 204)).text:
                text, lines = news, _LINE.findall(news)
                points = {unescape(name): int(n) for name, n in lines if "standing" in news}
                sightings.append(Sighting(perf_counter(), points))

    def follow_match(at: int) -> None:
        phone = tables[at].phone
        client = phone.client.twin()
        sleep(SECONDS_A_POLL * at / len(tables))
        while not is_over.wait(SECONDS_A_POLL):
            path = f"{phone.url}poll/?version={phone.version}"
            client.get(path, status=(200, 204), Accept="application/json")

    with ThreadPoolExecutor(1 + len(tables)) as pool:
        followers = [pool.submit(follow_evening, screen.get(f"{tonight.url}room/").text)]
        followers += [pool.submit(follow_match, at) for at in range(len(tables))]
        try:
            yield sightings
        finally:
            is_over.set()
            for follower in followers:
                follower.result()


def _seen(save: Save, sightings: list[Sighting]) -> float:
    while perf_counter() - save.at < PATIENCE:
        for sighting in sightings:
            if sighting.points.get(save.name) == save.points:
                return sighting.at
        sleep(0.05)
    raise WrongAnswer(f"The room's screen never gave {save.name} {save.points} points")
