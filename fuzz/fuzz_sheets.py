"""Fuzzes the sheet reader: `python fuzz/fuzz_sheets.py -max_total_time=600`.

Takes libFuzzer's flags. An input's first byte picks the options and its second the form: a
file, pasted text, or the XML of a worksheet, which is zipped here since no mutation of a zip
file gets past its checksums.
"""

import sys
import tempfile
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import get_args
from zipfile import ZipFile

import atheris

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

with atheris.instrument_imports(include=["games", "scoring"]):
    from games.transfer.sheets import (
        ReadSheet,
        SheetOptions,
        looks_like_sheet,
        read_sheet,
        write_csv,
        write_xlsx,
    )
    from games.transfer.sheets.results import Dates, Scores, Split
    from scoring.problems import has_error
    from scoring.voice import Voice

SAMPLES = ROOT / "tests" / "games" / "sheets"
WORKSHEET = "xl/worksheets/sheet1.xml"
FILE, PASTED, XML = range(3)
OPTIONS = [
    SheetOptions(*choice)
    for choice in product(get_args(Split), get_args(Scores), get_args(Dates), [(), ("anne",)])
]


def parts_of(workbook: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(workbook)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


PARTS = parts_of((SAMPLES / "workbook.xlsx").read_bytes())


def workbook_with(worksheet: bytes) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in (PARTS | {WORKSHEET: worksheet}).items():
            archive.writestr(name, content)
    return file.getvalue()


def exported(sheet: ReadSheet) -> bytes:
    return b"".join(write_csv((match.record, match.outcome) for match in sheet.matches))


def check(data: bytes) -> None:
    if len(data) < 2:
        return
    options, form, body = OPTIONS[data[0] % len(OPTIONS)], data[1] % 3, data[2:]
    source: bytes | str = workbook_with(body) if form == XML else body
    if form == PASTED:
        source = body.decode(errors="replace")
    looks_like_sheet(source)
    sheet = read_sheet(source, options)
    assert Voice().say(sheet.layout)
    for problem in sheet.problems:
        assert problem.line
        assert Voice().say(problem.message).encode()
    if not has_error(sheet.problems):
        assert sheet.matches
        again = read_sheet(exported(sheet))
        assert [m.record for m in again.matches] == [m.record for m in sheet.matches]


def seeds() -> list[bytes]:
    files = [path.read_bytes() for path in sorted(SAMPLES.iterdir()) if path.suffix != ".json"]
    sheet = read_sheet((SAMPLES / "partners.csv").read_bytes())
    workbook = BytesIO()
    write_xlsx([(match.record, match.outcome) for match in sheet.matches[:2]], workbook)
    worksheets = [PARTS[WORKSHEET], parts_of(workbook.getvalue())[WORKSHEET]]
    return [
        *(bytes([0, FILE]) + file for file in [*files, exported(sheet)]),
        *(bytes([0, XML]) + worksheet for worksheet in worksheets),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        replaying = any(Path(word).is_file() for word in sys.argv[1:])
        atheris.Setup(
            [sys.argv[0], "-timeout=10", *sys.argv[1:], *[corpus] * (not replaying)], check
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
