"""None of these tests may use the database, and so neither does the page."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

COUNT = """players: Zoé, Bruno
count Zoé: 30 cards, 5 hearts, 10♦ A♠ A♣
count Bruno: rest
wips Zoé: 1
wips Bruno: 3
"""


def post(record):
    return Client(enforce_csrf_checks=True).post("/score/", {"record": record})


def totals(answer):
    return [[total.points for total in sheet.totals] for sheet in answer.context["check"].sheets]


def box(answer):
    return unescape(re.search(r"<textarea.*?>\n(.*)</textarea>", answer.text, re.DOTALL)[1])


def words(answer):
    return " ".join(unescape(re.sub(r"<.*?>", " ", answer.text)).split())


def test_a_record_is_scored_without_a_token_and_every_point_is_explained():
    answer = post(COUNT)
    assert (answer.status_code, totals(answer), box(answer)) == (200, [[6, 7]], COUNT)
    for said in ("most cards (30) +2", "most hearts (8) +2", "2 wips (of 3) +2", "Winner: Bruno"):
        assert said in words(answer)
    assert not answer.cookies


def test_a_record_can_be_given_in_the_address(client):
    assert totals(client.get("/score/", {"record": COUNT})) == [[6, 7]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_scored_and_put_in_the_box(encoding):
    answer = post(SimpleUploadedFile("friday.wippen", COUNT.encode(encoding)))
    assert (totals(answer), box(answer)) == ([[6, 7]], COUNT)


def test_a_file_that_is_no_text_or_too_large_is_told_so():
    answer = post(SimpleUploadedFile("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"\xff" * 99))
    assert "This is not a text file." in answer.text
    assert "\0" not in answer.text
    assert post(SimpleUploadedFile("years.wippen", b"#" * 200_001)).status_code == 413


@pytest.mark.parametrize(
    ("name", "said", "sheets"),
    [
        ("whole-log", "No problems found", 1),
        ("illegal-move", "1 error Line 8 Bruno: 9♣\ufe0e x 5♣\ufe0e", 0),
        ("misplaced-card", "1 warning Line 5 pile Anne:", 1),
    ],
)
def test_each_example_shows_what_its_name_promises(client, name, said, sheets):
    assert f'href="?example={name}"' in client.get("/score/").text
    answer = client.get("/score/", {"example": name})
    assert (answer.status_code, len(totals(answer))) == (200, sheets)
    assert said in words(answer)


def test_only_the_listed_examples_exist(client):
    assert client.get("/score/", {"example": "../examples/whole-log"}).status_code == 404


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_problem_quotes_its_own_line_and_spares_the_other_matches(end):
    record = f"\n# a\u2028b\n{COUNT}---\nplayers: A, B\npoints Carl: 3\n"
    answer = post(record.replace("\n", end))
    assert (answer.status_code, totals(answer), box(answer)) == (200, [[6, 7]], record)
    assert "Line 10 points Carl: 3" in words(answer)


@pytest.mark.parametrize("record", ["", " \n", "---"])
def test_an_empty_record_is_told_how_to_begin(record):
    assert "A match begins with its players" in post(record).text


def test_markup_stays_text():
    record = "<xmp>\nplayers: <xmp>, B\ntable: 2H 3H 4H 5H\n5S x 5H !\n---\n</textarea><xmp>: 1"
    answer = post(record)
    assert (len(totals(answer)), box(answer)) == (1, record)
    assert "<xmp>" not in answer.text


def test_the_page_is_bounded_and_counts_what_it_leaves_out():
    good, bad = "players: A, B\npoints A: 5\npoints B: 6\n---\n", "players: A\n---\n"
    answer = post(good * 50 + bad * 130)
    assert (len(totals(answer)), len(answer.context["check"].findings)) == (20, 100)
    assert "30 more matches have no errors." in words(answer)
    assert "There are 30 more problems." in words(answer)
    long = "players: A, B\n" + "manche\npoints A: 5\npoints B: 6\n" * 101 + "---\n"
    assert totals(post(long * 3)) == [[505, 606]]
    assert len(post("x" * 9000).context["check"].findings[0].quoted) == 201


def test_the_crib_is_itself_a_record(client):
    crib = re.findall(r"<pre>(.*?)</pre>", client.get("/score/").text, re.DOTALL)
    check = post("\n".join(crib)).context["check"]
    assert [bool(line.shares) for line in check.sheets[0].lines] == [True, True, True, False]
    assert (check.errors, check.warnings) == (0, 1)
    assert [(total.points, total.won) for total in check.sheets[1].totals] == [
        (26, True),
        (21, False),
    ]
