"""Times `wippen import` for 2,000 and 20,000 simulated matches, as records and as a sheet.

Each import is a process of its own, with an empty data folder. It exits 1 if a target is missed.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from games.demo.cast import cast_of
from games.demo.fixtures import DAYS
from games.demo.simulated_play import play_history
from scoring.names import side_name
from scoring.notation import write_record

SMALL, LARGE, PLAYERS = 2_000, 20_000, 30
MOST_RATIO, MOST_MEGABYTES = 12, 500


def write_files(folder: Path) -> None:
    """The large files hold the small ones' two years of play ten times over, ever further back.

    The sheet is a notebook's, with a row per score, so that every guess is made.
    """
    random = Random(0)
    history = list(play_history(random, cast_of(random, PLAYERS), SMALL, date(2026, 1, 1)))
    for matches in (SMALL, LARGE):
        with (
            (folder / f"{matches}.wippen").open("w", encoding="utf-8") as records,
            (folder / f"{matches}.csv").open("w", encoding="utf-8") as sheet,
        ):
            sheet.write("date,match,manche,player,points\n")
            for number in range(matches):
                record, outcome = history[number % SMALL]
                assert record.played
                played = record.played - timedelta(days=DAYS * (number // SMALL))
                records.write(write_record(replace(record, played=played, id=None)) + "---\n")
                for manche, score in enumerate(filter(None, outcome.scores), 1):
                    for side, points in zip(record.sides, score.points, strict=True):
                        sheet.write(f"{played},{number},{manche},{side_name(side)},{points}\n")


def import_here(file: str) -> dict[str, float]:
    """Starting Django and making the tables are left out, since they would flatter the ratio."""
    from wippen_site.cli import main as wippen

    figures: dict[str, float] = {}
    with redirect_stdout(sys.stderr):
        wippen(["rebuild"])
        from django.db import transaction

        from games.ledger import writes
        from games.models import Match

        lock = writes._lock

        def timed(club: Any) -> None:
            wall, cpu = time.perf_counter(), time.process_time()
            transaction.on_commit(
                lambda: figures.update(
                    lock=time.perf_counter() - wall, lock_cpu=time.process_time() - cpu
                )
            )
            lock(club)

        start, start_cpu = time.perf_counter(), time.process_time()
        with patch.object(writes, "_lock", timed):
            wippen(["import", file, "--club", "bench", "--create"])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return figures | {
        "wall": time.perf_counter() - start,
        "cpu": time.process_time() - start_cpu,
        "megabytes": peak / (1e6 if sys.platform == "darwin" else 1e3),
        "matches": Match.objects.count(),
    }


def measure(file: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as data:
        variables = {k: v for k, v in os.environ.items() if k != "DATABASE_URL"}
        done = subprocess.run(
            [sys.executable, __file__, str(file)],
            env=variables | {"WIPPEN_DATA_DIR": data},
            capture_output=True,
            text=True,
            check=True,
        )
    figures: dict[str, float] = json.loads(done.stdout)
    assert figures["matches"] == int(file.stem), done.stderr
    print(
        f"{file.name:13} {file.stat().st_size / 1e6:5.1f} MB  {figures['wall']:5.1f} s"
        f" ({figures['cpu']:.1f} of CPU)  lock {figures['lock']:.1f} s"
        f" ({figures['lock_cpu']:.1f} of CPU)"
        f"  peak {figures['megabytes']:4.0f} MB",
        flush=True,
    )
    return figures


def main() -> int:
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder))
        for suffix in ("wippen", "csv"):
            small, large = (measure(Path(folder, f"{n}.{suffix}")) for n in (SMALL, LARGE))
            ratio = large["cpu"] / small["cpu"]
            print(
                f"{LARGE} matches cost {ratio:.1f} times the CPU of {SMALL} (at most {MOST_RATIO})"
            )
            missed |= ratio > MOST_RATIO or large["megabytes"] > MOST_MEGABYTES
    return int(missed)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(import_here(sys.argv[1])))
    else:
        sys.exit(main())
