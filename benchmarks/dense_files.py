"""Files that hold as much as they can in few bytes. Every score in them is made up."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from io import BytesIO
from itertools import chain
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_NAMES = "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"


def manches(count: int, *, a_match: int) -> Iterator[tuple[date, int, int]]:
    """Each match has a day of its own, and now and then a manche has wips."""
    random = Random(1)
    for number in range(count):
        score = random.randint(0, 11)
        day = date(1901, 1, 1) + timedelta(number // a_match)
        yield day, score + random.choice((0, 0, 0, 1, 2)), 11 - score


def wide(count: int, *, a_match: int, between: str = ",") -> bytes:
    rows = chain([("Date", "Anne", "Bruno")], manches(count, a_match=a_match))
    return "".join(between.join(map(str, row)) + "\n" for row in rows).encode()


def crowded(count: int, *, remarks: int) -> bytes:
    """Six players, five manches to a match, and columns of remarks."""
    header = "Date,Anne,Bruno,Chloé,Dirk,Els,Femke" + "".join(
        f",Remark {n}" for n in range(remarks)
    )
    scores = manches(count, a_match=5)
    rows = (f"{day},{a},0,{b},0,1,0{',ok' * remarks}\n" for day, a, b in scores)
    return f"{header}\n{''.join(rows)}".encode()


def long(count: int, *, a_match: int) -> bytes:
    rows = (f"{day},Anne,{a}\n{day},Bruno,{b}\n" for day, a, b in manches(count, a_match=a_match))
    return ("date,player,points\n" + "".join(rows)).encode()


def score_lines(count: int, *, a_match: int) -> bytes:
    rows = (f"{day}: Anne {a}, Bruno {b}\n" for day, a, b in manches(count, a_match=a_match))
    return "".join(rows).encode()


def records(matches: int, *, a_match: int) -> bytes:
    match = "players: A, B\n" + "manche\npoints A: 7\npoints B: 4\n" * a_match
    return "---\n".join([match] * matches).encode()


def workbook(worksheets: Iterable[Iterable[str]], strings: Iterable[str] = ()) -> bytes:
    """A worksheet is given as the XML of its rows, which come under the names Anne and Bruno."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as book:
        count = 0
        for count, rows in enumerate(worksheets, 1):
            xml = f"<worksheet><sheetData>{_NAMES}{''.join(rows)}</sheetData></worksheet>"
            book.writestr(f"xl/{count}.xml", xml)
        shared = "".join(f"<si><t>{text}</t></si>" for text in chain(("Anne", "Bruno"), strings))
        book.writestr("xl/sharedStrings.xml", f"<sst>{shared}</sst>")
        numbers = range(1, count + 1)
        sheets = "".join(f"<sheet name='{n}' r:id='r{n}'/>" for n in numbers)
        book.writestr(
            "xl/workbook.xml",
            f"<workbook xmlns:r='{_RELATIONS}'><sheets>{sheets}</sheets></workbook>",
        )
        targets = "".join(f"<Relationship Id='r{n}' Target='{n}.xml'/>" for n in numbers)
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{targets}</Relationships>")
    return file.getvalue()


def row(*numbers: int) -> str:
    return "<row>" + "".join(f"<c><v>{number}</v></c>" for number in numbers) + "</row>"
