"""Every limit, with the sizes to try and the doors to try them at.

The figures are written out, so that a slip in `scoring.limits` does not carry over.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlencode

from trials import files
from trials.doors import Answer, Doors
from trials.files import Maker, record
from trials.phone import CLUB, OWNER, PASSWORD, Phone, field_of, new_key
from trials.tables import Save, send, start

MB = 10**6

Attempt = Callable[[], Answer]


@dataclass(frozen=True)
class Case:
    """`prepare` readies an attempt of a size. A refusal must match the pattern `named`."""

    what: str
    door: str
    most: int
    far: int
    named: str
    prepare: Callable[[Doors, int], Attempt]

    @property
    def saves(self) -> bool:
        return not self.door.startswith(("score", "sign-in"))


def _text(text: Callable[[int, str], str]) -> Maker:
    return lambda file, size, rival: file.write_text(text(size, rival))


def _in_file(
    what: str, suffix: str, maker: Maker, most: int, far: int, named: str, doors: str
) -> Iterator[Case]:
    def through(door: str) -> Callable[[Doors, int], Attempt]:
        def prepare(doors: Doors, size: int) -> Attempt:
            file = doors.site.folder.parent / f"input.{suffix}"
            maker(file, size, f"R{new_key()[:8]}")
            return lambda: getattr(doors, door)(file)

        return prepare

    for door in doors.split():
        yield Case(f"{what} (.{suffix})", door, most, far, named, through(door))


def _request(path: str, name: str) -> Callable[[Doors, int], Attempt]:
    def prepare(doors: Doors, size: int) -> Attempt:
        text = record(f"R{new_key()[:8]}") + f"#{files.REMARK}\n" * (size // 4010) + "#"
        fields = {name: text + "x" * (size - len(urlencode({name: text})))}
        if path == "/score/":
            return lambda: doors.answer(page := doors.owner.post(path, fields), page.status == 200)
        file = doors.site.folder.parent / "input.wippen"
        file.write_text(fields[name])
        return lambda: doors.paste(file)

    return prepare


def _name(doors: Doors, size: int) -> Attempt:
    return lambda: doors.save(start(["Anne", "N" * size]))


def _title(doors: Doors, size: int) -> Attempt:
    return lambda: doors.save(start(["Anne", "Bruno"], title="t" * size))


def _note(doors: Doors, size: int) -> Attempt:
    path = f"{doors.new_match()[0]}details/"
    fields = {"preset": "classic", "until": "open", "note": "n" * size, "name-0": "Anne"}
    fields |= {"name-1": "Bruno", "was-0": "0", "was-1": "1"}
    fields |= {f"{part}-{row}": str(row) for part in ("seat", "side") for row in range(6)}
    fields["version"] = field_of(doors.owner.get(path), "version")
    return lambda: doors.save(Save("details", path, fields))


def _typed_line(doors: Doors, size: int) -> Attempt:
    url, place = doors.new_match()
    text = "table: 5C KD 2S 9H #".ljust(size, "x")
    return lambda: doors.save(Save("typed", f"{url}save/", {**place, "text": text}))


def _manche_number(doors: Doors, size: int) -> Attempt:
    url, place = doors.new_match()
    for number in range(1, size + 1):
        save = Save("points", f"{url}save/", {**place, "points-0": 7, "points-1": 4})
        if number < size:
            send(doors.owner, save)
            place["after"] = save.key
    return lambda: doors.save(save)


def _sign_in_after(doors: Doors, failures: int) -> Attempt:
    phone = Phone(doors.server)
    phone.get("/sign-in/")
    for _ in range(failures):
        phone.post("/sign-in/", {"username": OWNER, "password": "wrong"})
    right = {"username": OWNER, "password": PASSWORD}
    return lambda: doors.answer(page := phone.post("/sign-in/", right), page.status == 302)


def _figure(number: int) -> str:
    return rf"\b{re.sub('(?<=.)(?=...$)', ',?', str(number))}\b"


RECORD_DOORS = "score_command import_command upload"
SHEET_DOORS = "import_command upload"
SMALL_LIMITS: dict[str, tuple[int, int, Callable[[int, str], str]]] = {
    "a line": (5000, 9 * MB, lambda n, rival: record(rival, headers="#" * n)),
    "a note": (2000, 4900, lambda n, rival: record(rival, headers="note: " + "n" * n)),
    "a name": (60, 4900, lambda n, rival: record(rival.ljust(n, "n"))),
    "a title": (200, 4900, lambda n, rival: record(rival, headers="title: " + "t" * n)),
    "manches": (200, 150_000, lambda n, rival: record(rival, manches=n)),
}
SMALL_SHEET_LIMITS: dict[str, tuple[int, int, Callable[[int, str], str]]] = {
    "a line": (5000, 9 * MB, lambda n, rival: f"Anne,{rival},Remark\n7,4,{'n' * (n - 2)}\n"),
    "a name": (60, 4900, lambda n, rival: f"Anne,{rival.ljust(n, 'n')}\n7,4\n"),
    "manches": (200, 150_000, lambda n, rival: f"Anne,{rival}\n" + "7,4\n" * n),
}


def small_files() -> Iterator[Case]:
    for what, (most, far, text) in SMALL_LIMITS.items():
        yield from _in_file(what, "wippen", _text(text), most, far, _figure(most), RECORD_DOORS)
    for what, (most, far, text) in SMALL_SHEET_LIMITS.items():
        yield from _in_file(what, "csv", _text(text), most, far, _figure(most), SHEET_DOORS)


def large_files() -> Iterator[Case]:
    for suffix, maker, commands in (
        ("wippen", files.commented_records, "score_command import_command"),
        ("csv", files.annotated_sheet, "import_command"),
    ):
        for most, far, doors in ((100, 5000, commands), (10, 1000, "upload")):
            made = files.stretched(maker, most * MB)
            yield from _in_file("a file", suffix, made, most * MB, far * MB, f"{most} MB", doors)
    book = files.annotated_workbook
    yield from _in_file("unpacked", "xlsx", book, 200 * MB, 1000 * MB, "200 MB", SHEET_DOORS)


FORMS = (
    Case("a request", "score page", 200_000, 20 * MB, "200 kB", _request("/score/", "record")),
    Case("a request", "paste", 200_000, 20 * MB, "200 kB", _request(f"{CLUB}import/", "text")),
    Case("a line", "typed moves", 5000, 190_000, _figure(5000), _typed_line),
    Case("a note", "details", 2000, 190_000, _figure(2000), _note),
    Case("a name", "new match", 60, 90_000, _figure(60), _name),
    Case("a title", "new match", 200, 190_000, _figure(200), _title),
    Case("manches", "match page", 200, 201, _figure(200), _manche_number),
    Case("failures", "sign-in", 9, 30, "10 times.*15 minutes", _sign_in_after),
)
