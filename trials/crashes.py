"""Kills the program in the middle of its work, starts it again, and looks at what is left."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from random import Random

from trials.audit import figures_astray, saves_astray
from trials.database import ask, contents
from trials.files import ALL_NEW, ALL_NEW_FLAGS, write_evenings
from trials.installation import Installation, Running
from trials.killing import kill_in_write, longest_write, wait_until
from trials.load import seat
from trials.phone import CLUB, NO_ANSWER, expect, field_of, new_key, new_link, set_up
from trials.tables import Table

ROUNDS = ("saves", "site import", "command import", "saves", "restore")
TABLES, MOST_SAVES = 4, 2000
IMPORTED, IN_BACKUP = 100, 300

# What is left to do once the site is back: look at the work that was cut short, then repeat it.
Sequel = Callable[[], None]


@dataclass
class Crashes:
    counts: dict[str, Counter[str]] = field(
        default_factory=lambda: {kind: Counter() for kind in ROUNDS}
    )
    faults: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        for kind, counts in self.counts.items():
            yield f"{kind}: " + ", ".join(f"{count} {what}" for what, count in counts.items())


def try_crashes(site: Installation, *, kills: int = 100, seed: int = 1) -> Crashes:
    trial = _Trial(site, Random(seed))
    sequel: Sequel = trial.check
    for kind in islice(cycle(ROUNDS), kills):
        with site.serving() as server:
            trial.resume(server, sequel)
            if kind == "saves":
                sequel = trial.cut_saves(server)
            elif kind == "site import":
                sequel = trial.cut_site_import(server)
        trial.result.faults += filter(None, [server.log.read_text()[-2000:]])
        if kind == "command import":
            sequel = trial.cut_command_import()
        elif kind == "restore":
            sequel = trial.cut_restore()
        if trial.result.faults:
            return trial.result
    with site.serving() as server:
        trial.resume(server, sequel)
        trial.check()
    return trial.result


class _Trial:
    def __init__(self, site: Installation, random: Random) -> None:
        """Imports and restores once undisturbed, to learn how long their writes take here."""
        self.site, self.random, self.result = site, random, Crashes()
        self.tables: list[Table] = []
        self.backup, self.files = site.folder.parent / "backup.sqlite3", 0
        with site.serving() as server:
            self.owner = set_up(server)
            self.link = new_link(site, self.owner, "keep")
        first = self._rehearse("import", self._new_file(IN_BACKUP), "--club", "trial")
        self.import_takes = first * IMPORTED / IN_BACKUP
        site.run("backup", self.backup)
        self.restore_takes = self._rehearse("restore", self.backup, "--replace")
        self.backed_up = contents(site)

    def resume(self, server: Running, sequel: Sequel) -> None:
        for phone in (self.owner, *(table.phone for table in self.tables)):
            phone.reach([server])
        sequel()
        while len(self.tables) < TABLES:
            self.tables.append(seat(self.link, [server], Random(self.random.random())))

    def check(self) -> None:
        self.result.faults += saves_astray(self.site, self.tables) + figures_astray(self.site)

    def cut_saves(self, server: Running) -> Sequel:
        with ThreadPoolExecutor(TABLES) as pool:
            playing = [pool.submit(_play_until_cut, table) for table in self.tables]
            time.sleep(self.random.uniform(0.2, 0.6))
            counts = self._count("saves", kill_in_write(self.site, server.process, self._at(0.01)))
        counts["acknowledged"] += sum(job.result() for job in playing)

        def sequel() -> None:
            self.check()
            keys = {key for (key,) in ask(self.site, "SELECT key FROM games_revision")}
            for table in self.tables:
                if table.waiting:
                    there = table.waiting.key in keys
                    counts["unanswered and whole" if there else "unanswered and absent"] += 1
                    table.save()
            self.result.faults += saves_astray(self.site, self.tables)

        return sequel

    def cut_site_import(self, server: Running) -> Sequel:
        file, owner = self._new_file(IMPORTED), self.owner
        preview = expect(owner.upload(f"{CLUB}import/", file), 302).headers["Location"]
        fields = {"key": new_key(), "save": "", "seen": field_of(owner.get(preview), "seen")}
        fields |= ALL_NEW

        def save() -> None:
            expect(owner.post(preview, fields), 302)

        sequel = self._after_import("site import", file, save)
        with ThreadPoolExecutor(1) as pool:
            saving = pool.submit(save)
            was_writing = kill_in_write(self.site, server.process, self._at(self.import_takes))
        self._count("site import", was_writing)
        with suppress(*NO_ANSWER):
            saving.result()
            return lambda: sequel(True)
        return lambda: sequel(False)

    def cut_command_import(self) -> Sequel:
        file = self._new_file(IMPORTED)
        command = ("import", file, "--club", "trial", *ALL_NEW_FLAGS)
        sequel = self._after_import("command import", file, lambda: self.site.run(*command))
        with self.site.start(*command) as process:
            was_writing = kill_in_write(self.site, process, self._at(self.import_takes))
            said, _errors = process.communicate()
        self._count("command import", was_writing)
        return lambda: sequel(process.returncode == 0 or "added" in said)

    def cut_restore(self) -> Sequel:
        """One kill in four comes earlier: while the backup is checked or the old data is kept."""
        site, old = self.site, contents(self.site)
        early, moment = self.random.random() < 0.25, self.random.random()
        drafts, kept = "**/.wippen-draft-*", "backups/replaced-*"
        before = {*site.folder.glob(drafts), *site.folder.glob(kept)}
        with site.start("restore", self.backup, "--replace") as process:
            wait_until(lambda: set(site.folder.glob(drafts if early else kept)) - before, process)
            if early:
                time.sleep(moment / 5)
                process.kill()
            was_writing = not early and kill_in_write(site, process, moment * self.restore_takes)
        counts = self._count("restore", was_writing)

        def sequel() -> None:
            now = contents(site)
            counts["unanswered"] += process.returncode != 0
            if now == self.backed_up:
                counts["new"] += 1
                self.tables = []
            elif now == old and process.returncode != 0:
                counts["old"] += 1
            else:
                self.result.faults.append("A restore left neither the old site nor the new.")
            self.check()

        return sequel

    def _after_import(
        self, kind: str, file: Path, again: Callable[[], object]
    ) -> Callable[[bool], None]:
        before, faults, counts = contents(self.site), self.result.faults, self.result.counts[kind]
        whole = {"match": IMPORTED, "seat": 2 * IMPORTED, "manche": 3 * IMPORTED, "import": 1}

        def is_whole() -> bool:
            now = contents(self.site)
            return whole == {table: len(now[table]) - len(before[table]) for table in whole}

        def sequel(acknowledged: bool) -> None:
            counts["unanswered"] += not acknowledged
            if is_whole():
                counts["whole"] += 1
            elif contents(self.site) == before and not acknowledged:
                counts["absent"] += 1
            else:
                faults.append(f"The {kind} of {file.name} is lost or half there.")
            self.check()
            again()
            if not is_whole():
                faults.append(f"The repeated {kind} of {file.name} did not land once.")

        return sequel

    def _count(self, kind: str, was_writing: bool) -> Counter[str]:
        counts = self.result.counts[kind]
        counts.update({"kills": 1, "inside a write": int(was_writing)})
        return counts

    def _at(self, seconds: float) -> float:
        """Some moments lie past the write's end, between its commit and its answer."""
        return self.random.uniform(0, 1.2 * seconds)

    def _new_file(self, matches: int) -> Path:
        self.files += 1
        file = self.site.folder.parent / f"evenings-{self.files}.wippen"
        write_evenings(file, matches, f"Visitor {self.files}", self.random)
        return file

    def _rehearse(self, *command: object) -> float:
        with self.site.start(*command) as process:
            seconds = longest_write(self.site, lambda: process.poll() is not None)
            _output, errors = process.communicate()
        assert process.returncode == 0, errors
        return seconds


def _play_until_cut(table: Table) -> int:
    before = len(table.acknowledged)
    with suppress(*NO_ANSWER):
        for _ in range(MOST_SAVES):
            table.save()
    return len(table.acknowledged) - before
