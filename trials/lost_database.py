"""Loses the database in several ways, carries on as if nothing had happened, and gets it back."""

import re
import shlex
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from random import Random

from trials.database import ask, contents
from trials.files import write_evenings
from trials.installation import Installation, Running
from trials.load import seat
from trials.phone import new_link, set_up

PATIENCE = 60
LATER_DAYS = 40
KEYS = "SELECT key FROM games_revision ORDER BY id"


@dataclass
class Losses:
    seen: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield from self.seen


def try_lost_database(
    site: Installation, *, matches: int = 1000, saves: int = 40, seed: int = 1
) -> Losses:
    trial = _Trial(site, matches, saves, Random(seed))
    trial.lose("an older copy put back", trial.put_back_older_copy)
    trial.lose("emptied and set up again", trial.empty)
    if trial.is_sqlite:
        trial.damage()
    return trial.result


class _Trial:
    def __init__(self, site: Installation, matches: int, saves: int, random: Random) -> None:
        self.site, self.saves, self.random, self.result = site, saves, random, Losses()
        self.is_sqlite = "DATABASE_URL" not in site.variables
        self.older, self.shelf = site.folder.parent / "older.sqlite3", site.folder / "backups"
        with site.serving() as server:
            self.link = new_link(site, set_up(server), "keep")
        write_evenings(evenings := site.folder.parent / "old.wippen", matches, "Visitor", random)
        site.run("import", evenings, "--club", "trial")
        if self.is_sqlite:
            ask(site, "PRAGMA wal_checkpoint(TRUNCATE)")
            shutil.copyfile(site.database, self.older)
        else:
            site.run("backup", self.older)
        with site.serving() as server:
            self._play(server, self.link)
        self._serve_until_backed_up()
        self.whole = contents(site)

    def put_back_older_copy(self) -> None:
        if self.is_sqlite:
            self._overwrite(self.older.read_bytes())
        else:
            elsewhere = Installation(self.site.folder.with_name("elsewhere"), self.site.variables)
            elsewhere.run("restore", self.older, "--replace")

    def empty(self) -> None:
        if self.is_sqlite:
            self._overwrite(b"")
        else:
            # `ask` wants rows, and gets those of the first statement.
            ask(self.site, "SELECT 1; DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def lose(self, how: str, loss: Callable[[], None]) -> None:
        site, good = self.site, self._backup_of_site()
        assert good
        before = good.read_bytes()
        loss()
        with site.serving() as server:
            warning, link = server.log.read_text(), self.link
            for path in re.findall(r"/setup/\S+", server.banner)[:1]:
                self._expect(good.name in server.get(path).text, how, "the set-up page is silent")
                link = new_link(site, set_up(server), "keep")
            self._play(server, link)
        newer = self._serve_until_backed_up()
        later = [
            self.shelf / f"daily-{date(2100, 1, 1) + timedelta(day)}.sqlite3"
            for day in range(LATER_DAYS)
        ]
        for file in later:
            shutil.copyfile(newer, file)
        with site.serving() as server:
            self._play(server, link)
        self._serve_until_backed_up(lambda: sum(map(Path.exists, later)) < LATER_DAYS / 2)
        self._expect(good.exists() and good.read_bytes() == before, how, "its backup is gone")
        if offered := re.findall(r"wippen (restore .*)", warning):
            self._restore(how, shlex.split(offered[0]))
        self._expect(bool(offered), how, "the start offered no restore")

    def damage(self) -> None:
        site, how, good = self.site, "a page of manches overwritten", self._backup_of_site()
        [(size,)] = ask(site, "PRAGMA page_size")
        [(page,)] = ask(site, "SELECT rootpage FROM sqlite_master WHERE name = 'games_manche'")
        ask(site, "PRAGMA wal_checkpoint(TRUNCATE)")
        data = bytearray(site.database.read_bytes())
        data[(page - 1) * size : page * size] = self.random.randbytes(size)
        self._overwrite(data)
        with site.serving() as server:
            began = time.monotonic()
            noticed = _comes_true(lambda: "damaged" in server.get("/health/").text)
            self._expect(noticed, how, "/health/ says nothing")
            self.result.seen.append(f"{how}: /health/ told after {time.monotonic() - began:.1f} s")
        self._restore(how, ["restore", str(good), "--replace"])

    def _restore(self, how: str, command: list[str]) -> None:
        began = time.monotonic()
        self.site.run(*command)
        seconds, now = time.monotonic() - began, contents(self.site)
        self._expect(now == self.whole, how, "the restore did not bring back every row")
        with self.site.serving() as server:
            self._expect(server.get("/health/").status == 200, how, "/health/ still complains")
        self._expect(not server.log.read_text(), how, "the alarm outlasts the restore")
        self.result.seen.append(
            f"{how}: {len(now['match'])} of {len(self.whole['match'])} matches and "
            f"{len(now['manche'])} of {len(self.whole['manche'])} manches back in {seconds:.1f} s"
        )

    def _play(self, server: Running, link: str) -> None:
        table = seat(link, [server], Random(self.random.random()))
        for _ in range(self.saves):
            table.save()
        table.phone.hang_up()

    def _serve_until_backed_up(self, also: Callable[[], bool] = lambda: True) -> Path:
        with self.site.serving() as server:
            done = _comes_true(lambda: also() and bool(self._backup_of_site()))
        assert done, f"No daily backup was made, or none thinned out. {server.log.read_text()}"
        file = self._backup_of_site()
        assert file
        return file

    def _backup_of_site(self) -> Path | None:
        keys = ask(self.site, KEYS)
        return next((file for file in self.shelf.glob("daily-*") if _keys_in(file) == keys), None)

    def _overwrite(self, data: bytes | bytearray) -> None:
        for suffix in ("-wal", "-shm"):
            Path(f"{self.site.database}{suffix}").unlink(missing_ok=True)
        self.site.database.write_bytes(data)

    def _expect(self, holds: bool, how: str, fault: str) -> None:
        if not holds:
            self.result.faults.append(f"With {how}, {fault}.")


def _keys_in(backup: Path) -> list[tuple[str]] | None:
    try:
        with closing(sqlite3.connect(f"{backup.as_uri()}?mode=ro", uri=True)) as file:
            return file.execute(KEYS).fetchall()
    except sqlite3.OperationalError:
        return None


def _comes_true(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
