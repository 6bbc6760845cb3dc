"""Times how the site refuses files that are too large for it, each on a new server. Linux only.

Names of shapes narrow the run. It exits 1 if a target is missed.
"""

import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import dense_files as dense
from benchmarks.dense_files import row, workbook
from scoring import limits
from trials.installation import Installation
from trials.limits import open_doors

MOST_SECONDS, MOST_MEGABYTES = 15, 500
MATCHES, MANCHES = limits.UPLOAD_MATCHES, limits.UPLOAD_MANCHES
SEVEN_FOUR = row(7, 4)

SHAPES: dict[str, Callable[[], bytes]] = {
    "million-rows": lambda: workbook([[SEVEN_FOUR] * 1_000_000]),
    "workbook-manches": lambda: workbook([([SEVEN_FOUR] * 100 + ["<row/>"]) * 2_501]),
    "workbook-cells": lambda: workbook([([row(7, 4, *[0] * 7)] * 100 + ["<row/>"]) * 2_700]),
    "worksheets": lambda: workbook([[SEVEN_FOUR]] * 30_000),
    "full-worksheets": lambda: workbook([[SEVEN_FOUR] * 500] * 1_000),
    "wide-rows": lambda: workbook([[row(*[7] * 4_000)] * 3_000]),
    "empty-cells": lambda: workbook([["<row>" + "<c/>" * 16_000 + "</row>"] * 3_000]),
    "shared-strings": lambda: workbook([[SEVEN_FOUR]], ["ab"] * 10_000_000),
    "csv-matches": lambda: dense.wide(MATCHES + 1, a_match=1),
    "csv-manches": lambda: dense.wide(MANCHES + 1, a_match=20),
    "csv-rows": lambda: dense.wide(limits.UPLOAD_ROWS - 1, a_match=1),
    "csv-long": lambda: dense.long(MANCHES + 1, a_match=20),
    "csv-wide-rows": lambda: (b"7," * 2_000 + b"4\n") * 2_400,
    "aligned": lambda: dense.wide(500_000, a_match=20, between="  "),
    "score-lines": lambda: dense.score_lines(330_000, a_match=20),
    "record-matches": lambda: dense.records(190_000, a_match=1),
    "record-manches": lambda: dense.records(2_501, a_match=100),
}


def is_refused_in_time(shape: str, folder: Path) -> bool:
    file = folder / shape
    file.write_bytes(SHAPES[shape]())
    with open_doors(Installation(folder / "data")) as doors:
        before = doors.server.processor_seconds()
        answer = doors.upload(file)
        seconds = doors.server.processor_seconds() - before
    cause = re.search(r"This [^.]+\.(?= The site takes)", answer.words)
    print(
        f"{shape:19} {file.stat().st_size / 1e6:5.2f} MB  {seconds:4.1f} s of CPU"
        f"  peak {answer.megabytes:3} MB  {cause[0] if cause else answer.words[:300]}",
        flush=True,
    )
    return bool(cause) and seconds <= MOST_SECONDS and answer.megabytes <= MOST_MEGABYTES


def main() -> int:
    met = []
    for shape in sys.argv[1:] or SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            met.append(is_refused_in_time(shape, Path(folder)))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
