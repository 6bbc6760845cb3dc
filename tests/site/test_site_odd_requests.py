"""Whatever a request holds, and whoever sends it, the answer is no 500."""

import os
import re
from random import Random
from urllib.parse import quote, urlencode

import pytest
from django.urls import get_resolver

from tests.games.visitors import Site, routes_in
from tests.site.browsing import URLENCODED, Offers, Request, multipart, undone_afterwards

# For each route. A larger number makes a longer search that begins in the same way.
REQUESTS = int(os.environ.get("ODD_REQUESTS", "30"))

NUMBERS = ["0", "00", "7", "999", *(str(2**bits) for bits in (15, 31, 63, 64)), "1" + "0" * 22]
WORDS = [
    *("", " ", "-1", "+1", "1.5", "1e999", "nan", "1_0", "²", "٣", "9" * 5000, "a" * 300, "\0"),
    *("\r\n", "\u2028", "\u202e", "\ufeff", "İß", "🂡", "10♦", "%", "%s{0}", "'\"<\\", "..", "//["),
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00", "9999-12-31T23:59", "2026-02-30", "24:00"),
    *("null", "[]", "{}", "on", "1,2", "1:2", "1-", "00000000-0000-0000-0000-000000000000"),
]
# Those that no form or link of the page itself names.
PARAMETERS = ["next", "page", "version", "format", "again", "way", "record", "key", "form"]
CHARSETS = ["hex", "idna", "undefined", "rot13", "zlib", "punycode", "utf-7", "unicode_escape"]
HEADERS = {
    "CONTENT_TYPE": [
        *(f"text/plain; charset={name}" for name in (*CHARSETS, "utf-16", "latin-1", "unheard-of")),
        *("multipart/form-data", "multipart/form-data; boundary=", "application/json", ";", "a;b"),
    ],
    "HTTP_ACCEPT": ["*/*;q=x", "text/html; a*=unheard-of''b"],
    "HTTP_ACCEPT_ENCODING": ["gzip"],
    "HTTP_ACCEPT_LANGUAGE": ["fr", "nl-BE", "fr;q=nan", "zz-" * 200, "*"],
    "HTTP_COOKIE": ["sessionid=\xff" * 9, "django_language=../x", "messages=:::", '="\\', ";"],
    "HTTP_HOST": ["localhost:99999999", "[::1", "localhost."],
    "HTTP_HX_CURRENT_URL": ["http://["],
    "HTTP_HX_REQUEST": ["true"],
    "HTTP_HX_TARGET": ["live"],
    "HTTP_IF_MODIFIED_SINCE": ["Sun, 99 Nov 9999 08:49:37 GMT"],
    "HTTP_IF_NONE_MATCH": ["*"],
    "HTTP_ORIGIN": ["null", "http://["],
    "HTTP_RANGE": ["bytes=9-1"],
    "HTTP_REFERER": ["http://[", "//"],
    "HTTP_USER_AGENT": ["x" * 3000],
    "HTTP_WIPPEN_QUEUE": ["none", "1"],
    "HTTP_X_CSRFTOKEN": ["\xe9" * 32],
    "HTTP_X_FORWARDED_FOR": [","],
}
METHODS = ["GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS"]
INSIDERS = ["owner", "administrator", "invited"]


@pytest.fixture(scope="module")
def built_once(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone_afterwards():
        yield Site()


@pytest.fixture
def site(built_once, db):
    return built_once


def odd_address(random, address):
    parts = address.split("/")
    ids = [index for index, part in enumerate(parts) if re.search(r"\d", part)]
    index = random.choice(ids or range(1, len(parts)))
    parts[index] = quote(random.choice(NUMBERS if parts[index].isdecimal() else WORDS), safe="")
    return "/".join(parts)


def odd_fields(random, fields, offered):
    """Most stay as the page gave them, so that the odd ones get past the first check."""
    fields = [(name, value or random.choice(["", "3", "Anne"])) for name, value in fields]
    for _ in range(random.randint(1, 2)):
        usual = (random.choice(PARAMETERS), "")
        name, value = random.choice(random.choice([fields, offered, offered, []]) or [usual])
        if random.random() < 0.8:
            fields = [other for other in fields if other[0] != name]
        odd = random.choice(random.choice([NUMBERS, WORDS, WORDS]))
        fields += random.choice([[], [(name, value)], [(name, value + odd)], *[[(name, odd)]] * 5])
    return fields


def odd_request(random, page):
    method, address, fields = random.choice(
        [*page.forms, ("GET", page.address, []), (random.choice(METHODS), page.address, [])]
    )
    if random.random() < 0.2:
        address = odd_address(random, address.partition("?")[0])
    fields = odd_fields(random, fields, page.values)
    request = Request.of_form(method, address, fields)
    if method == "POST" and random.random() < 0.2:
        heading = random.choice(['name="{}"', 'name="{}"; filename="a.xlsx"'])
        request.headers["CONTENT_TYPE"], request.body = multipart(fields, heading=heading)
    for name in random.sample(list(HEADERS), random.choice([0, 0, 1, 3])):
        word = random.choice(WORDS).encode().decode("latin-1").strip("\0\r\n")
        request.headers[name] = random.choice([*HEADERS[name], word])
    return request


@pytest.mark.parametrize("route", list(routes_in(get_resolver())), ids=lambda route: route.name)
def test_no_odd_request_is_a_fault(site, route):
    random, address = Random(route.name), site.address(route)
    for insider in INSIDERS:
        with undone_afterwards():
            shown = Request(address).send(site.cookies[insider])
        if shown.status == 200:
            break
    else:
        insider = INSIDERS[0]
    page = Offers(address, shown.text)
    huge = re.sub(r"/\d+/", f"/{NUMBERS[-1]}/", address)
    requests = [(who, Request(huge, how)) for who in INSIDERS for how in ("GET", "POST")]
    requests = requests if huge != address else []
    for _ in range(REQUESTS):
        who = random.choice([insider, insider, random.choice([*site.cookies])])
        requests.append((who, odd_request(random, page)))
    for who, request in requests:
        with undone_afterwards():
            answer = request.send(site.cookies[who])
        assert not answer.traceback, f"{who}: {request!r:.2000}\n{answer.traceback}"
        assert answer.status != 500


@pytest.mark.parametrize(
    "parameter",
    [
        *(f"charset={name}" for name in CHARSETS),
        *("charset*=unheard-of''a", "a*=idna''%FF", "charset*=''%00", "a*=b; a*0=c"),
    ],
)
def test_a_charset_that_is_no_text_is_refused(db, parameter):
    form, body = multipart([("record", r"players: \ud800, +2AA-")])
    for method, kind in [("GET", "text/plain"), ("POST", URLENCODED), ("POST", form)]:
        headers = {"CONTENT_TYPE": f"{kind}; {parameter}"}
        answer = Request("/score/", method, "record=%FF", body, headers).send()
        assert (answer.status, "could not be read" in answer.text) == (400, True)


@pytest.mark.parametrize("heading", ["name*=a; name*0={}", "name*=idna''{}", "name*=hex''{}"])
def test_an_odd_part_of_a_form_is_no_fault(db, heading):
    kind, body = multipart([("record", "players: Anne, Bo")], heading=heading)
    assert Request("/score/", "POST", "", body, {"CONTENT_TYPE": kind}).send().status in (200, 400)


@pytest.mark.parametrize(
    ("named", "used"), [("UTF-8", "utf-8"), ("ISO-8859-1", "latin-1"), ("unheard-of", "utf-8")]
)
def test_an_ordinary_charset_is_read(db, named, used):
    query = urlencode({"record": "players: Zoë, Bo"}, encoding=used)
    headers = {"CONTENT_TYPE": f"text/plain; charset={named}"}
    assert "Zoë" in Request("/score/", query=query, headers=headers).send().text
