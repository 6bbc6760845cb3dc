"""Requests as the server hands them to the site, which Django's test client would tidy first."""

import io
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field
from html.parser import HTMLParser
from traceback import format_exc
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from django.core import signals
from django.db import close_old_connections, transaction

from wippen_site.wsgi import application

TOKEN = "t" * 32
URLENCODED = "application/x-www-form-urlencoded"


@dataclass
class Answer:
    status: int = 0
    text: str = ""
    traceback: str = ""


@dataclass
class Request:
    path: str
    method: str = "GET"
    query: str = ""
    body: bytes = b""
    headers: dict = field(default_factory=dict)

    @classmethod
    def of_form(cls, method, address, fields):
        parts, encoded = urlsplit(address), urlencode(fields)
        if method == "GET":
            return cls(parts.path, query=encoded)
        return cls(parts.path, method, parts.query, encoded.encode(), {"CONTENT_TYPE": URLENCODED})

    def send(self, cookies=None):
        """With a good CSRF token, unless the request's own headers spoil it."""
        jar = [f"{name}={morsel.value}" for name, morsel in (cookies or {}).items()]
        environ = {
            "REQUEST_METHOD": self.method,
            "PATH_INFO": unquote(self.path, "latin-1"),
            "QUERY_STRING": self.query,
            "CONTENT_LENGTH": str(len(self.body)),
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "REMOTE_ADDR": "127.0.0.1",
            "HTTP_HOST": "localhost",
            "HTTP_COOKIE": "; ".join([*jar, f"csrftoken={TOKEN}"]),
            "HTTP_X_CSRFTOKEN": TOKEN,
            "wsgi.input": io.BytesIO(self.body),
            "wsgi.errors": sys.stderr,
            "wsgi.url_scheme": "http",
            **self.headers,
        }
        answer = Answer()

        def start_response(status, headers):
            answer.status = int(status[:3])

        with _watched(answer):
            response = application(environ, start_response)
            try:
                answer.text = b"".join(response).decode(errors="replace")
            finally:
                response.close()
        return answer


@contextmanager
def _watched(answer):
    """Notes what went wrong, and keeps the test's transaction open."""

    def note(**_signal):
        answer.traceback = format_exc()

    signals.got_request_exception.connect(note)
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    try:
        yield
    finally:
        signals.got_request_exception.disconnect(note)
        for signal in (signals.request_started, signals.request_finished):
            signal.connect(close_old_connections)


@contextmanager
def undone_afterwards():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def multipart(fields, *, heading='name="{}"'):
    """A content type and a body. `heading` is what each part says of itself."""
    parts = [
        f"--cut\r\nContent-Disposition: form-data; {heading.format(name)}\r\n\r\n{value}\r\n"
        for name, value in fields
    ]
    return "multipart/form-data; boundary=cut", "".join([*parts, "--cut--\r\n"]).encode()


class Offers(HTMLParser):
    """What a page offers: its forms as they would be sent untouched, and every name it uses."""

    def __init__(self, address, html):
        super().__init__()
        self.address, self.forms, self.values = address, [], []
        self._fields, self._select = [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value") or ""
        if tag == "form":
            self._fields = []
            action = (attrs.get("action") or "").partition("#")[0] or self.address
            self.forms.append((attrs.get("method", "get").upper(), action, self._fields))
        elif tag == "a" and urlsplit(attrs.get("href", "")).path in ("", self.address):
            self.values += parse_qsl(urlsplit(attrs.get("href", "")).query)
        elif tag == "select":
            self._select = name
        elif tag == "option" and self._select:
            self._offer(self._select, value, "selected" in attrs)
        elif tag in ("input", "textarea", "button") and name and name != "csrfmiddlewaretoken":
            is_optional = tag == "button" or attrs.get("type") in ("checkbox", "radio", "file")
            self._offer(name, value, "checked" in attrs or not is_optional)

    def _offer(self, name, value, is_sent):
        self.values.append((name, value))
        if is_sent:
            self._fields.append((name, value))
