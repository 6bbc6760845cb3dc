"""Many tables of one club save at once, while watchers poll their matches."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from threading import Event

from trials.audit import figures_astray, saves_astray
from trials.installation import Installation, Running
from trials.phone import CLUB, Phone, Unexpected, expect, let_in, new_link, set_up
from trials.tables import Table, send

POLL_EVERY = 2
REPEAT_EVERY = 10


@dataclass
class Load:
    tables: list[Table]
    repeats: int
    seconds: float
    processor_seconds: float
    waits: dict[str, list[float]]
    faults: list[str]

    def lines(self) -> Iterator[str]:
        forms = Counter(save.form for table in self.tables for save in table.acknowledged)
        yield f"{forms.total()} saves and {self.repeats} repeats in {self.seconds:.0f} s: {forms}"
        each = 1000 * self.processor_seconds / sum(map(len, self.waits.values()))
        yield f"servers' processor time: {self.processor_seconds:.1f} s, {each:.1f} ms a request"
        for job, waits in sorted(self.waits.items()):
            ordered = sorted(waits)
            median, most, longest = (ordered[int(p * (len(waits) - 1))] for p in (0.5, 0.99, 1))
            yield (
                f"{job}: {len(waits)} requests, median {median:.3f} s, "
                f"99% within {most:.3f} s, longest {longest:.3f} s"
            )


def try_load(
    site: Installation,
    *,
    processes: int = 1,
    tables: int = 50,
    watchers: int = 200,
    saves: int = 20,
    pause: float = 0,
    seed: int = 1,
) -> Load:
    """Each table makes `saves` saves, on average `pause` seconds apart."""
    with ExitStack() as stack:
        servers = [stack.enter_context(site.serving()) for _ in range(processes)]
        owner = set_up(servers[0])
        keep, watch = new_link(site, owner, "keep"), new_link(site, owner, "watch")
        seated = [seat(keep, servers, Random(f"{seed} {n}")) for n in range(tables)]
        screens = [let_in(watch, *servers) for _ in range(watchers)]
        spent = -sum(server.processor_seconds() for server in servers)
        over, began = Event(), time.monotonic()
        with ThreadPoolExecutor(2 * tables + watchers) as pool:
            watching = [
                pool.submit(_watch, phone, seated[n % tables], n / watchers, over)
                for n, phone in enumerate(screens)
            ]
            playing = [pool.submit(_play, table, servers, saves, pause, pool) for table in seated]
            try:
                wait(playing)
            finally:
                over.set()
            seconds = time.monotonic() - began
        spent += sum(server.processor_seconds() for server in servers)
    jobs: list[Future[int]] = [*playing, *watching]
    faults = [f"A request failed: {job.exception()!r}" for job in jobs if job.exception()]
    faults += filter(None, (server.log.read_text()[-2000:] for server in servers))
    faults += saves_astray(site, seated) + figures_astray(site)
    waits: dict[str, list[float]] = defaultdict(list)
    for phone in [*screens, *(table.phone for table in seated)]:
        phone.hang_up()
        for job, times in phone.waits.items():
            if times:
                waits[job] += times
    repeats = sum(job.result() for job in playing if not job.exception())
    return Load(seated, repeats, seconds, spent, waits, faults)


def seat(link: str, servers: list[Running], random: Random) -> Table:
    phone = let_in(link, *servers)
    expect(phone.get(f"{CLUB}matches/new/"), 200)
    phone.hang_up()
    phone.waits.clear()
    return Table(phone, random)


def _play(
    table: Table, servers: list[Running], saves: int, pause: float, pool: ThreadPoolExecutor
) -> int:
    """Returns how many saves were sent twice: at the same moment, or after their answer."""
    twin, repeats = Phone(*reversed(servers)), 0
    twin.cookies, twin.waits = dict(table.phone.cookies), table.phone.waits
    for _ in range(saves):
        time.sleep(table.random.uniform(0, 2 * pause))
        if table.random.randrange(REPEAT_EVERY):
            table.save()
            continue
        save = table.next_save() if table.random.randrange(2) else table.save()
        again = pool.submit(send, twin, save)
        if table.waiting:
            table.save()
        if again.result() != save.landed:
            raise Unexpected(f"a repeated {save.form} landed in another match")
        twin.hang_up()
        repeats += 1
    return repeats


def _watch(phone: Phone, table: Table, phase: float, over: Event) -> int:
    due, url, version = time.monotonic() + phase * POLL_EVERY, "", ""
    while not over.wait(max(0, due - time.monotonic())):
        due = max(due + POLL_EVERY, time.monotonic())
        if url != table.url:
            url, version = table.url, ""
        if url and (page := phone.poll(url, version)).status != 204:
            phone.waits["poll with news"].append(phone.waits["poll"].pop())
            version = json.loads(expect(page, 200).text)["version"]
    return 0
