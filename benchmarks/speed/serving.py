"""The servers under test, each a process of its own on loopback."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.speed.client import Client, WrongAnswer

PLAYERS = 30
CLUB = "/c/demo/"
WIPPEN = str(Path(sys.executable).with_name("wippen"))
MANAGE = (sys.executable, str(Path(__file__).parents[2] / "manage.py"))
PASSWORD = "a password for the benchmark"


@dataclass(frozen=True)
class Site:
    """`wippen serve` with a demo club, and its owner signed in."""

    matches: int
    owner: Client
    folder: Path
    pid: int

    def rows(self, query: str, *values: object) -> list[Any]:
        """Only to find ids and to check what was saved. All that is timed goes over HTTP."""
        with closing(sqlite3.connect(self.folder / "wippen.sqlite3")) as database:
            return database.execute(query, values).fetchall()

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def bare_view() -> Iterator[Client]:
    command = [sys.executable, "-m", "benchmarks.speed.bare"]
    with _running(command, _environment(), r"(?P<path>/)$") as (_pid, port, _path):
        yield Client(port)


def demo_club(matches: int, clubs: Path) -> Path:
    """Its data folder in `clubs`, which is simulated first if it is not there."""
    made = clubs / str(matches)
    if not made.exists():
        print(f"Simulating {matches:,} matches", file=sys.stderr)
        _make(made, None, [WIPPEN, "demo", f"--matches={matches}", f"--players={PLAYERS}"])
    return made


def club_with_evenings(matches: int, clubs: Path) -> Path:
    made = clubs / f"{matches}-with-evenings"
    if not made.exists():
        plain = demo_club(matches, clubs)
        print("Simulating evenings", file=sys.stderr)
        code = "from benchmarks.speed.simulated_evenings import add_evenings; add_evenings()"
        _make(made, plain, [*MANAGE, "shell", "--command", code])
    return made


def _make(folder: Path, start: Path | None, command: list[str]) -> None:
    draft = Path(tempfile.mkdtemp(dir=folder.parent))
    if start:
        shutil.copytree(start, draft, dirs_exist_ok=True)
    subprocess.run(command, env=_environment(draft), check=True, stdout=subprocess.DEVNULL)
    draft.rename(folder)


@contextmanager
def served(matches: int, made: Path) -> Iterator[Site]:
    """Serves a copy of that data folder."""
    with tempfile.TemporaryDirectory(prefix="wippen-bench-") as name:
        folder = Path(shutil.copytree(made, Path(name) / "data"))
        serve = [WIPPEN, "serve", "--port=0"]
        with _running(serve, _environment(folder), r"(?P<path>/setup/\S+)") as (pid, port, setup):
            owner = Client(port)
            owner.submit(setup, {"username": "Owner", "password": PASSWORD, "name": "Café"})
            yield Site(matches, owner, folder, pid)


def _environment(folder: Path | None = None) -> dict[str, str]:
    own = ("WIPPEN_", "DATABASE_URL", "DJANGO_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {"LANGUAGE": "en"} | ({"WIPPEN_DATA_DIR": str(folder)} if folder else {})


@contextmanager
def _running(
    command: list[str], environment: dict[str, str], path: str
) -> Iterator[tuple[int, int, str]]:
    """The process's id, and the port and path of the first such address that it prints."""
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.compile(rf"http://127\.0\.0\.1:(?P<port>\d+){path}")
            found = next(filter(None, map(address.search, server.stdout or ())), None)
            if found is None:
                raise WrongAnswer(f"{' '.join(command)} did not start")
            yield server.pid, int(found["port"]), found["path"]
        finally:
            server.terminate()
