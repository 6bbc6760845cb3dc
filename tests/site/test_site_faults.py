import errno
import logging
import sqlite3
from html.parser import HTMLParser

import pytest
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.http import JsonResponse
from django.templatetags.static import static
from django.test import Client
from django.urls import path

from games.access.route_marks import Mark, marked
from scoring import limits
from wippen_site import urls
from wippen_site.logs import Formatter

TYPED = {"log": ["\r\n7♥ x 5♣\r\n</textarea><b>"], "cards": ["0", "1"], "note": ['"><i>']}


def sqlite_error(code, wrapper=OperationalError):
    error = wrapper("from the driver")
    error.__cause__ = sqlite3.OperationalError("from the driver")
    error.__cause__.sqlite_errorcode = code
    return error


FAULTS = {
    "full": (lambda: sqlite_error(sqlite3.SQLITE_FULL), 503, "disk is full"),
    "upload": (lambda: OSError(errno.ENOSPC, "No space"), 503, "disk is full"),
    "session": (lambda: sqlite_error(sqlite3.SQLITE_FULL, SessionInterrupted), 503, "disk is full"),
    "locked": (lambda: sqlite_error(sqlite3.SQLITE_BUSY), 503, "locked"),
    "absent": (lambda: OperationalError("connection refused"), 503, "cannot be reached"),
    "query": (lambda: sqlite_error(sqlite3.SQLITE_ERROR), 500, "fault in Wippen"),
    "bug": (ZeroDivisionError, 500, "fault in Wippen"),
}


def fail(request, name):
    make_error, _status, _words = FAULTS[name]
    raise make_error()


def echo(request):
    return JsonResponse({"posted": dict(request.POST.lists()), "from": request.META["REMOTE_ADDR"]})


@marked(Mark.TAKES_UPLOADS)
def echo_upload(request):
    return echo(request)


@pytest.fixture(autouse=True)
def _more_routes(settings):
    class Routes:
        handler400, handler403 = urls.handler400, urls.handler403
        handler404, handler500 = urls.handler404, urls.handler500
        urlpatterns = [
            path("fail/<name>/", fail),
            path("l/hush/<name>/", fail),
            path("echo/", echo),
            path("echo/import/", echo_upload),
            *urls.urlpatterns,
        ]

    settings.ROOT_URLCONF = Routes


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


class Form(HTMLParser):
    """What a browser would send from the page."""

    def __init__(self, response):
        super().__init__()
        self.fields, self.area = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input":
            self.fields.setdefault(attrs["name"], []).append(attrs.get("value", ""))
        self.area = attrs["name"] if tag == "textarea" else None

    def handle_data(self, data):
        if self.area:
            self.fields[self.area], self.area = [data.removeprefix("\n")], None


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_and_the_input_kept_without_the_database(client, name):
    _error, status, words = FAULTS[name]
    client.cookies["sessionid"] = "a" * 32
    response = client.post(f"/fail/{name}/", {**TYPED, "new_password1": "hush-hush"})
    assert (response.status_code, words in response.text) == (status, True)
    fields = Form(response).fields
    assert fields.pop("csrfmiddlewaretoken")
    assert fields == {**TYPED, "new_password1": [""]}


def test_a_stale_form_goes_through_when_sent_again():
    client = Client(enforce_csrf_checks=True)
    refused = client.post(
        "/echo/", TYPED, headers={"Origin": "http://testserver"}, HTTP_HOST="testserver"
    )
    assert refused.status_code == 403
    assert TYPED.items() <= client.post("/echo/", Form(refused).fields).json()["posted"].items()


@pytest.mark.parametrize("origin", ["https://stranger.example", "null"])
def test_another_sites_form_is_not_offered_again(origin):
    refused = Client(enforce_csrf_checks=True).post("/echo/", TYPED, headers={"Origin": origin})
    assert (refused.status_code, Form(refused).fields) == (403, {})


def test_a_missing_page_offers_to_sign_in_and_come_back(client, owner_client):
    assert "/sign-in/?next=/nowhere/%3Fa%3D1" in client.get("/nowhere/?a=1").text
    assert "/sign-in/" not in owner_client.get("/nowhere/").text


@pytest.mark.parametrize("address", ["/c/a%00/", "/echo/?name=%00"])
def test_a_nul_in_an_address_is_refused(client, address):
    assert client.get(address).status_code == 400


def test_a_nul_in_a_cookie_is_refused(client):
    assert client.get("/echo/", HTTP_COOKIE=r'sessionid="abcdefgh\000"').status_code == 400


def test_a_nul_in_a_form_is_refused_and_the_rest_kept(client):
    response = client.post("/echo/", {"name": "An\0ne"})
    assert (response.status_code, Form(response).fields["name"]) == (400, ["Anne"])


@pytest.mark.parametrize(("extra", "status"), [(0, 200), (1, 413)])
def test_a_request_may_be_200_kb(client, extra, status):
    body = "a=".ljust(limits.REQUEST_BYTES + extra, "x")
    response = client.post("/echo/", body, content_type="application/x-www-form-urlencoded")
    assert response.status_code == status


@pytest.mark.parametrize(
    ("address", "size", "status"),
    [
        ("/echo/import/", limits.UPLOAD_BYTES, 200),
        ("/echo/import/", limits.UPLOAD_BYTES + 1, 413),
        ("/echo/", limits.REQUEST_BYTES + 1, 413),
    ],
)
def test_only_an_import_may_be_a_file_of_10_mb(client, address, size, status):
    response = client.post(address, {"file": SimpleUploadedFile("sheet.csv", bytes(size))})
    assert (response.status_code, "10 MB" in response.text) == (status, status == 413)


def test_text_pasted_into_an_import_keeps_the_smaller_limit(client):
    response = client.post("/echo/import/", {"text": "x" * (limits.REQUEST_BYTES + 1)})
    assert (response.status_code, "200 kB" in response.text) == (413, True)


def test_the_log_has_the_pages_reference_and_the_traceback_but_no_secret(client, caplog):
    caplog.handler.setFormatter(Formatter())
    page = client.get("/l/hush/bug/")
    assert page.wsgi_request.META["wippen.reference"] in page.text
    assert page.wsgi_request.META["wippen.reference"] in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert "hush" not in caplog.text


@pytest.mark.parametrize(
    "address", ["/setup/hush/", "/reset/MQ/hush/", "?next=%2Fl%2Fhush%2F", "/language/?n=/l/hush/"]
)
def test_no_secret_address_is_logged(address):
    assert "hush" not in Formatter().format(logging.makeLogRecord({"name": "a", "msg": address}))


@pytest.mark.parametrize(
    ("url", "peer", "forwarded", "visitor"),
    [
        ("", "127.0.0.1", "203.0.113.9", "127.0.0.1"),
        ("https://wippen.example", "127.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("https://wippen.example", "10.0.0.2", "203.0.113.9", "203.0.113.9"),
        ("https://wippen.example", "127.0.0.1", "unknown", "127.0.0.1"),
        ("http://wippen.example", "10.0.0.2", "203.0.113.9", "10.0.0.2"),
    ],
)
def test_only_a_proxy_is_believed_about_the_visitor(
    client, settings, url, peer, forwarded, visitor
):
    settings.WIPPEN_URL = url
    response = client.get("/echo/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert response.json()["from"] == visitor


def test_pages_allow_only_the_sites_own_scripts_and_keep_referrers_at_home(client):
    response = client.get("/echo/")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "same-origin"


def test_static_files_are_compressed_and_kept_for_ever(client):
    response = client.get(static("games/css/site.css"), headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    assert "immutable" in response["Cache-Control"]
