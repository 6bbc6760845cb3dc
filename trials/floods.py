"""A table saves and polls while strangers at its own address flood the server."""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from multiprocessing import get_context
from random import Random
from statistics import median

from trials import files
from trials.audit import saves_astray
from trials.installation import Installation
from trials.load import seat
from trials.phone import expect, let_in, new_link, set_up
from trials.strangers import FLOODS, SLOW_POSTS, Statuses, Strangers
from trials.tables import Table
from wippen_site.serving.open_files import allow_open_files

LONGEST_SAVE = 0.5
PAUSE = 0.1
ROUNDS = {name: [name] for name in FLOODS} | {"all at once": list(FLOODS)}


@dataclass
class Floods:
    seen: list[str] = field(default_factory=list)
    statuses: dict[str, Statuses] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        return iter(self.seen)


def try_floods(
    site: Installation,
    *,
    rounds: Sequence[str] = (),
    seconds: float = 5,
    history: int = 1000,
    longest_save: float = LONGEST_SAVE,
    seed: int = 1,
) -> Floods:
    """Each round has a new server, so that no flood finds its allowance spent by the last."""
    result, tables = Floods(), []
    file, upload = site.folder.parent / "flood.wippen", site.folder.parent / "upload.csv"
    with site.serving() as server:
        owner = set_up(server)
        keep, watch = new_link(site, owner, "keep"), new_link(site, owner, "watch")
    files.write_evenings(file, history, "Bruno", Random(seed))
    site.run("import", file, "--club", "trial")
    # Its suits and line ends take more room once they are posted.
    files.dense_records(file, 110_000, "Bruno")
    paste = file.read_text().rstrip()
    upload.write_bytes(bytes(10_000_000))
    for name in rounds or ROUNDS:
        # In a process of their own, the strangers do not slow the table's stopwatch.
        with site.serving() as server, ProcessPoolExecutor(1, get_context("spawn")) as apart:
            tables.append(table := seat(keep, [server], Random(f"{seed} {name}")))
            table.save()
            watcher = let_in(watch, server)
            expect(watcher.get("/sign-in/"), 200)
            strangers = Strangers(
                server.port, watch, watcher.cookies, table.url, paste, upload, seconds
            )
            # Real strangers bring their own processors, and take none from the server.
            apart.submit(os.nice, 19).result()
            apart.submit(allow_open_files, 2 * SLOW_POSTS).result()
            began, flood = time.monotonic(), apart.submit(_flood, strangers, ROUNDS[name])
            waits = _play_until(flood, table)
            took, statuses = time.monotonic() - began, flood.result()
        result.statuses[name] = statuses
        result.seen.append(
            f"{name}: {dict(sorted(statuses.items()))} in {took:.1f} s; "
            + "; ".join(
                f"{len(times)} {job}s, median {median(times):.3f} s, longest {max(times):.3f} s"
                for job, times in waits.items()
            )
        )
        if max(waits["save"]) >= longest_save:
            result.faults.append(f"Behind {name}, a save took {max(waits['save']):.2f} s.")
        if max(statuses, default=0) >= 500 or "Traceback" in server.log.read_text():
            result.faults.append(f"{name} broke the server: {server.log.read_text()[-2000:]}")
    result.faults += saves_astray(site, tables)
    return result


def _flood(strangers: Strangers, names: Sequence[str]) -> Statuses:
    with ThreadPoolExecutor(len(names)) as pool:
        return sum(pool.map(lambda name: FLOODS[name](strangers), names), Counter())


def _play_until(flood: Future[Statuses], table: Table) -> dict[str, list[float]]:
    """Each save comes on a new connection, as after a few minutes of play."""
    phone = table.phone
    phone.waits.clear()
    while True:
        phone.hang_up()
        table.save()
        version = re.findall(r'data-version="(\d+)"', expect(phone.get(table.url), 200).text)[0]
        expect(phone.poll(table.url, version), 204)
        if wait([flood], PAUSE).done:
            phone.hang_up()
            return {job: phone.waits[job] for job in ("save", "poll")}
