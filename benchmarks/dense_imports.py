"""Times `wippen import` on files of bare scores, and at the command's limits. Not on Windows.

`--beside FOLDER` times another checkout at the same moment, such as an earlier release.
"""

import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks import dense_files as dense
from scoring import limits
from trials.files import dense_records

HERE = Path(__file__).resolve().parents[1]
MANCHES_A_MEGABYTE = 65_000


def _move_logs(size: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        dense_records(file := Path(folder, "logs"), size, "Bruno")
        return file.read_bytes()


# A child starts from this process's peak memory, so the small files come first.
SHAPES: dict[str, Callable[[], bytes]] = {
    "1-MB": lambda: dense.wide(MANCHES_A_MEGABYTE, a_match=5),
    "move-logs": lambda: _move_logs(5_000_000),
    "5-MB": lambda: dense.wide(5 * MANCHES_A_MEGABYTE, a_match=5),
    "records": lambda: dense.records(30_000, a_match=10),
    "million-rows": lambda: dense.workbook([([dense.row(7, 4)] * 10 + ["<row/>"]) * 100_000]),
    "most-rows": lambda: dense.wide(limits.ROWS - 1, a_match=5),
    "most-cells": lambda: dense.crowded(limits.CELLS // 15 - 1, remarks=8),
}
FLAGS = {"million-rows": ("--split", "blank")}


def measure(file: Path, checkout: Path) -> str:
    """Making the tables is left out, and starting the command is not."""
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryFile("w+") as output:
        variables = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        variables |= {"WIPPEN_DATA_DIR": data, "PYTHONPATH": str(checkout), "LANGUAGE": "en"}
        wippen = [sys.executable, str(checkout / "manage.py")]
        subprocess.run([*wippen, "rebuild"], env=variables, capture_output=True, check=True)
        flags = ("--club", "bench", "--create", *FLAGS.get(file.name, ()))
        command = [*wippen, "import", str(file), *flags]
        with subprocess.Popen(command, env=variables, stdout=output, stderr=output) as process:
            usage = os.wait4(process.pid, 0)[2]
        output.seek(0)
        last_words = output.read().splitlines()[-1]
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return (
        f"{usage.ru_utime + usage.ru_stime:5.1f} s of CPU  peak {megabytes:4.0f} MB  {last_words}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--beside", type=Path, metavar="FOLDER")
    given = parser.parse_args()
    checkouts = [HERE, given.beside.resolve()] if given.beside else [HERE]
    for shape in given.shapes or SHAPES:
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
            size = (file := Path(folder, shape)).write_bytes(SHAPES[shape]())
            results = pool.map(partial(measure, file), checkouts)
            for which, result in zip(("here", "beside"), results, strict=False):
                print(f"{shape:13} {size / 1e6:5.1f} MB  {which:6} {result}", flush=True)


if __name__ == "__main__":
    main()
