"""Files that are no CSV: each is read, or refused for what it is."""

from datetime import date, timedelta
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from games.ledger.stored_json import rules_to_json
from games.models import Club
from games.transfer.reading import read_file
from games.transfer.sheets import SheetOptions
from scoring.rules import CLASSIC
from tests.games.transfer.test_sheet_workbooks import SCORES, saved, workbook, zipped

DAY = date(2026, 3, 20)
EVENING = [
    (DAY, {"Rita": (6, 7), "Jef": (5, 4)}),
    (date(2026, 3, 27), {"Jef": (3,), "An V.": (8,)}),
]


def read(data, name="scores.txt"):
    club = Club(rules=rules_to_json(CLASSIC))
    return read_file(club, name, data.encode() if isinstance(data, str) else data, SheetOptions())


def matches(reading):
    assert not reading.has_errors, reading.remarks
    return [
        (match.played, dict(zip(match.names, zip(*match.points, strict=True), strict=True)))
        for match in reading.matches
    ]


@pytest.mark.parametrize(
    "text",
    [
        (
            "Date        Rita  Jef  An V.\n2026-03-20     6    5\n"
            "2026-03-20     7    4\n2026-03-27          3      8\n"
        ),
        (
            "De Kroon, spring\n\nDate          Rita Jef An V.\n------------- ---- --- -----\n"
            "20 March 2026 6    5\n              7    4\n27 March 2026      3   8\n"
        ),
        "date  Rita  Jef  An V.\n2026-03-20  6  5  -\n2026-03-20  7  4  -\n2026-03-27  -  3  8\n",
        "date Rita Jef\n20/03/2026 6 5\n20/03/2026 7 4\n\ndate  Jef  An V.\n27/03/2026  3  8\n",
        (
            "date        player  points\n2026-03-20  Rita         6\n2026-03-20  Jef          5\n"
            "2026-03-20  Rita         7\n2026-03-20  Jef          4\n"
            "2026-03-27  Jef          3\n2026-03-27  An V.        8\n"
        ),
        (
            "| Date | Rita | Jef | An V. |\n|:--|--:|--:|:-:|\n| 2026-03-20 | 6 | 5 | |\n"
            "| 2026-03-20 | 7 | 4 | |\n| 2026-03-27 | | 3 | 8 |\n"
        ),
        "2026-03-20: Rita 6, Jef 5\n2026-03-20: Jef 4, RITA 7\n2026-03-27: Jef 3, An V. 8\n",
        (
            "Wippen 2026\n\nFriday 20 March 2026:\n- Rita: 6; Jef: 5\n- Rita: 7; Jef: 4\n\n"
            "27/03/2026 - Jef 3 en An V. 8.\n"
        ),
        "20/3/26\nRound 1: Rita 6, Jef 5\nRound 2: Rita 7, Jef 4\n27/3/26 Round 1: Jef 3, An V. 8",
        '"2026-03-20: Rita 6"," Jef 5",\n"Rita 7"," Jef 4",\n"2026-03-27: Jef 3"," An V. 8",\n',
        "20.03.2026 Rita 6 - Jef 5\nRita 7 Jef 4\n\u202a27.03.2026\tJef=3 / An V.=8\u202c\n",
    ],
)
@pytest.mark.parametrize("name", ["", "scores.csv"])
def test_a_table_in_plain_text_is_read(text, name):
    assert matches(read(text, name)) == EVENING


def test_a_header_may_hold_numbers():
    text = "Date        Seat 1  Seat 2  Seat 3\n2026-03-20       6               5\n"
    assert matches(read(text)) == [(DAY, {"Seat 1": (6,), "Seat 3": (5,)})]


def test_simulated_tables_come_back_however_they_are_lined_up():
    random = Random(5)
    for _ in range(150):
        names = random.sample(["Jo", "Rita Maes", "Zoë V.", "Jean-Luc", "An", "Van den Berg"], 4)
        rows, expected = [["date", *names]], []
        for number in range(6):
            day, score = DAY + timedelta(number), random.randint(0, 11)
            two = random.sample(names, 2) if number > 1 else names[2 * number :][:2]
            points = dict(zip(two, (score, 11 - score), strict=True))
            rows.append([str(day), *(str(points.get(name, "")) for name in names)])
            expected.append((day, {name: (value,) for name, value in points.items()}))
        widths = [max(len(row[column]) for row in rows) for column in range(5)]
        gap, pad = " " * random.randint(2, 4), random.choice([str.ljust, str.rjust, str.center])
        text = "\n".join(gap.join(map(pad, row, widths)) for row in rows)
        assert matches(read(text)) == expected, text


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('{"plays": [{"Rita": 6, "Jef": 5}]}', 1, "JSON"),
        ('[\n  {\n    "Rita": 6,\n    "Jef": 5\n  }\n]', 1, "JSON"),
        ('{"Rita": 6, "Jef": 5}\n{"Rita": 7, "Jef": 4}', 1, "JSON"),
        ('[["Rita", "Jef"],\n[6, 5]]', 1, "JSON"),
        ("<?xml version='1.0'?>\n<plays>\n<play>\n</play>\n</plays>", 1, "XML"),
        ("{\\rtf1\\ansi\nRita 6\\\nJef 5}", 1, ".rtf"),
        ("Dear all,\nwe play on Friday.\nBring cards.\nRita", 1, "neither a record nor"),
        ("Rita Jef An\n6 3 2\n6 5\n", 2, "lined up with spaces"),
        ("Rita 6, Jef 5\nRita 7, Jef 4\nRita 7, Jef ?\n", 3, "each with its score"),
        ("2026-03-20: Rita 6, Jef 5, An\n", 1, "each with its score"),
        ("Rita 6, Jef 5\nRita 7, rita 4\n", 2, "two scores"),
    ],
)
def test_what_cannot_be_read_gets_one_line_with_the_cause(text, line, cause):
    [remark] = read(text).remarks
    assert (remark.line, remark.is_error) == (line, True)
    assert cause in remark.text


def test_a_record_is_not_taken_for_lines_of_scores():
    reading = read("points Rita: 6, Jef: 5\n")
    assert (reading.sheet, reading.has_errors) == (None, True)


@pytest.mark.parametrize("name", ["Chloé", "Zoë", "Noël", "Hélène", "Loïc", "Émile", "François"])
@pytest.mark.parametrize(
    "text", ["date,Jef,{}\n2026-03-20,6,5\n", "players: Jef, {0}\npoints Jef: 6\npoints {0}: 5\n"]
)
def test_mac_roman_gets_a_warning_and_windows_text_none(text, name):
    text = text.format(name)
    warning = read(text.encode("mac_roman")).remarks[0]
    assert (warning.line, warning.is_error) == (1, False)
    assert "Mac Roman" in warning.text
    assert f"would be “{name}”" in warning.text
    assert read(text.encode("cp1252")).remarks == []


@pytest.mark.parametrize("name", ["D’Hondt", "Miloš", "Žofia", "‘t Hart", "Lecœur", "“Jo”"])
def test_windows_punctuation_and_rare_letters_are_not_mac_roman(name):
    assert read(f"date,Jef,{name}\n2026-03-20,6,5\n".encode("cp1252")).remarks == []


def test_a_strict_workbook_is_read_with_its_dates_written_out():
    book = workbook(Spring=SCORES)
    book.iso_dates = True
    with ZipFile(BytesIO(saved(book))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert b't="d"' in parts["xl/worksheets/sheet1.xml"]
    for usual, strict in (
        (b"spreadsheetml/2006/main", b"spreadsheetml/main"),
        (b"officeDocument/2006/relationships", b"officeDocument/relationships"),
    ):
        old, new = b"schemas.openxmlformats.org/" + usual, b"purl.oclc.org/ooxml/" + strict
        parts = {name: content.replace(old, new) for name, content in parts.items()}
    assert matches(read(zipped(parts))) == [(date(2026, 3, 13), {"Anne": (7,), "Bruno": (4,)})]
