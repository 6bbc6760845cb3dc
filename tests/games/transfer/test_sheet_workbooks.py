from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH

from games.transfer.sheets import SheetOptions, read_sheet
from scoring import limits
from scoring.problems import Code
from scoring.voice import Voice

DAY = date(2026, 3, 13)
SCORES = [["Date", "Anne", "Bruno"], [DAY, 7, 4]]
WORKSHEET = "xl/worksheets/sheet1.xml"


def workbook(**worksheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        worksheet = book.create_sheet(name)
        for row in rows:
            worksheet.append(row)
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(book, old, new):
    with ZipFile(BytesIO(saved(book))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[WORKSHEET]
    return zipped(parts | {WORKSHEET: parts[WORKSHEET].replace(old, new)})


def said(sheet):
    return [f"{problem.line}: {Voice().say(problem.message)}" for problem in sheet.problems]


def test_every_worksheet_with_scores_is_read_and_the_others_are_named():
    data = saved(workbook(Notes=[["Bring cards"]], Spring=SCORES, Autumn=SCORES, Empty=[]))
    sheet = read_sheet(data)
    assert len(sheet.matches) == 2
    assert said(sheet) == [
        "1: Worksheet “Notes”: It has no header with scores under it, so it is left out."
    ]
    assert sheet.worksheets == ("Notes", "Spring", "Autumn")
    fewer = read_sheet(data, SheetOptions(ignore=("notes", "Autumn")))
    assert (len(fewer.matches), fewer.problems) == (1, ())


def test_a_problem_names_its_worksheet():
    sheet = read_sheet(saved(workbook(Spring=[*SCORES, [], [DAY, "?", 5]])))
    assert said(sheet)[0].startswith("4: Worksheet “Spring”, column “Anne”: “?” is not a score.")


def test_a_formula_is_read_by_its_stored_value_and_is_an_error_without_one():
    book = workbook(Spring=[SCORES[0], [DAY, "=3+4", 4]])
    assert "column “Anne”: This formula has no stored value" in said(read_sheet(saved(book)))[0]
    sheet = read_sheet(edited(book, b"<v />", b"<v>6.999999999999999</v>"))
    assert sheet.matches[0].outcome.standing.totals == (7, 4)


def test_a_total_that_was_never_calculated_is_only_a_warning():
    sheet = read_sheet(saved(workbook(Spring=[*SCORES, ["Total", "=SUM(B2)", 4]])))
    assert [problem.is_error for problem in sheet.problems] == [False]


def test_dates_follow_the_workbooks_own_epoch():
    book = workbook(Spring=[*SCORES, [44632, 6, 5]])
    book.epoch = MAC_EPOCH
    assert [match.record.played for match in read_sheet(saved(book)).matches] == [DAY]


def test_a_styled_cell_in_the_far_corner_means_nothing():
    book = workbook(Spring=SCORES)
    book["Spring"]["XFD1048576"].font = Font(bold=True)
    sheet = read_sheet(saved(book))
    assert (len(sheet.matches), sheet.problems) == (1, ())


def test_a_wrong_stated_size_cuts_nothing_short():
    sheet = read_sheet(edited(workbook(Spring=SCORES), b'ref="A1:C2"', b'ref="A1:A1"'))
    assert sheet.matches[0].outcome.standing.totals == (7, 4)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000_000)
    (problem,) = read_sheet(zipped({"xl/workbook.xml": b" " * 1_000_001})).problems
    assert problem.code is Code.TOO_LARGE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "such as .xls"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"content.xml": ""}), ".ods"),
        (zipped({"word/document.xml": ""}), "no .xlsx workbook"),
        (saved(workbook(Spring=SCORES))[:-100], "damaged"),
        (edited(workbook(Spring=SCORES), b"</sheetData>", b""), "damaged"),
        (
            edited(workbook(S=SCORES), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            "damaged",
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "neither text nor a workbook"),
        (b"%PDF-1.7\n", "neither text nor a workbook"),
        (b"<html><table><tr><td>7", "web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_named_for_what_it_is(data, cause):
    (message,) = said(read_sheet(data))
    assert cause in message
