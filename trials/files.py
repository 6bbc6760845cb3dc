"""Records and sheets of a given size, all simulated, in which a known player meets `rival`."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from scoring.entries import Manche
from scoring.notation import write_entry
from scoring.rules import CLASSIC
from scoring.simulation import simulate_log
from trials.tables import PLAYERS, TWO

REMARK = "x" * 4000
WORKSHEET = "xl/worksheets/sheet1.xml"

# The files differ in little but their rival, so an import takes them for doubles unless told.
ALL_NEW, ALL_NEW_FLAGS = {"doubles": "add"}, ("--doubles", "add")

Maker = Callable[[Path, int, str], object]


def record(rival: str, *, headers: str = "", manches: int = 1, first: str = PLAYERS[0]) -> str:
    manche = f"manche\npoints {first}: 7\npoints {rival}: 4\n"
    return f"players: {first}, {rival}\n{headers}\n{manche * manches}"


def write_evenings(file: Path, matches: int, rival: str, random: Random) -> None:
    """Dated in the past and seating known players, so that later ratings are played again."""
    dates = (f"date: {_day(random.randrange(9000))}" for _ in range(matches))
    records = (record(rival, headers=day, manches=3, first=random.choice(PLAYERS)) for day in dates)
    file.write_text("---\n".join(records))


def commented_records(file: Path, size: int, rival: str) -> None:
    comments = f"# {REMARK}\n" * 12
    records = (record(rival, headers=f"date: {_day(n)}\n{comments}") for n in count())
    _fill(file, size, "", (f"{text}---\n" for text in records))


def dense_records(file: Path, size: int, rival: str) -> None:
    """Nothing but matches of three manches, move by move."""
    random, names = Random(1), [PLAYERS[0], rival]
    manches = [Manche(n % 2, simulate_log(random, n % 2, TWO, CLASSIC)) for n in range(1, 301)]
    logs = [f"manche\n{write_entry(manche, names, TWO, CLASSIC)}\n" for manche in manches]
    bodies = ["".join(logs[n : n + 3]) for n in range(0, len(logs) - 2, 2)]
    heads = (f"players: {', '.join(names)}\ndate: {_day(n)}\n" for n in count())
    _fill(file, size, "", (f"{head}{random.choice(bodies)}---\n" for head in heads))


def annotated_sheet(file: Path, size: int, rival: str) -> None:
    rows = (f"{_day(n // 10)},7,4,{n} {REMARK}\n" for n in count())
    _fill(file, size, f"Date,{PLAYERS[0]},{rival},Remark\n", rows)


def annotated_workbook(file: Path, unpacked: int, rival: str) -> None:
    def row(*cells: str) -> bytes:
        inline = (f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells)
        return f"<row>{''.join(inline)}</row>".encode()

    empty, tail = BytesIO(), b"</sheetData></worksheet>"
    Workbook().save(empty)
    with ZipFile(empty) as model, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as book:
        for name in set(model.namelist()) - {WORKSHEET}:
            book.writestr(name, model.read(name))
        left = unpacked - sum(part.file_size for part in book.infolist()) - len(tail)
        with book.open(WORKSHEET, "w") as sheet:
            left -= sheet.write(b"<worksheet><sheetData>" + row("Date", "Anne", rival, "Remark"))
            for n in count():
                if len(cells := row(str(_day(n // 20)), "7", "4", f"{n} {REMARK}")) > left:
                    break
                left -= sheet.write(cells)
            sheet.write(b" " * left + tail)


def stretched(maker: Maker, limit: int) -> Maker:
    """Past the limit a file begins as a good one, and the rest is a hole that costs no disk."""

    def make(file: Path, size: int, rival: str) -> None:
        maker(file, size if size <= limit else 1_000_000, rival)
        with file.open("r+b") as stream:
            stream.truncate(size)

    return make


def _fill(file: Path, size: int, head: str, pieces: Iterable[str]) -> None:
    def fitting() -> Iterator[bytes]:
        left = size - len(head.encode())
        for piece in map(str.encode, pieces):
            if len(piece) > left:
                break
            left -= len(piece)
            yield piece
        yield b"\n" * left

    with file.open("wb") as stream:
        stream.write(head.encode())
        stream.writelines(fitting())


def _day(number: int) -> date:
    return date(1950, 1, 1) + timedelta(number % 27_000)
