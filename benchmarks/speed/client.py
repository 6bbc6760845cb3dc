"""A browser's side of one kept-alive connection: cookies, gzip, and the forms of a page."""

import gzip
from collections.abc import Mapping, Sequence
from html.parser import HTMLParser
from http.client import HTTPConnection, HTTPMessage, RemoteDisconnected
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

Fields = Mapping[str, str | Sequence[str]]
Status = int | tuple[int, ...]


class WrongAnswer(Exception):
    """A quick refusal or an error page must never pass for a quick page."""


class Answer(NamedTuple):
    seconds: float
    headers: HTTPMessage
    text: str


class Client:
    def __init__(self, port: int, cookies: Mapping[str, str] | None = None) -> None:
        self.port, self.cookies = port, dict(cookies or {})
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)

    def twin(self) -> "Client":
        """The same session on a connection of its own."""
        return Client(self.port, self.cookies)

    def get(self, path: str, *, status: Status = 200, holding: str = "", **headers: str) -> Answer:
        answer = self._ask("GET", path, None, headers, status)
        if holding not in answer.text:
            raise WrongAnswer(f"{path} does not hold {holding!r}")
        return answer

    def post(self, path: str, fields: Fields, *, status: int, **headers: str) -> Answer:
        body = urlencode({**fields, "csrfmiddlewaretoken": self.cookies["csrftoken"]}, doseq=True)
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        sent["Content-Type"] = "application/x-www-form-urlencoded"
        return self._ask("POST", path, body.encode(), sent, status)

    def submit(self, path: str, changes: Fields) -> Answer:
        """Fills in the page's first form, and expects a redirect."""
        return self.post(path, {**first_form(self.get(path)), **changes}, status=302)

    def _ask(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str], status: Status
    ) -> Answer:
        headers["Accept-Encoding"] = "gzip"
        if self.cookies:
            headers["Cookie"] = "; ".join(f"{name}={v}" for name, v in self.cookies.items())
        start = perf_counter()
        try:
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
        except (RemoteDisconnected, BrokenPipeError):
            # The server closes a connection that has been idle for a minute.
            self._connection.close()
            start = perf_counter()
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
        content = response.read()
        seconds = perf_counter() - start
        if response.status not in (status if isinstance(status, tuple) else (status,)):
            raise WrongAnswer(f"{method} {path} gave {response.status}, not {status}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            # Messages are dropped, so that no page is timed with a notice on it.
            if name != "messages":
                self.cookies[name] = value
        if response.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        return Answer(seconds, response.headers, content.decode())


def first_form(page: Answer) -> Fields:
    form = _FirstForm()
    form.feed(page.text)
    return form.fields


class _FirstForm(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, str] = {}
        self._forms = 0
        self._select = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._forms += tag == "form"
        if self._forms != 1:
            return
        if tag == "select":
            self._select = given["name"]
        elif tag == "option" and self._select:
            if "selected" in given or self._select not in self.fields:
                self.fields[self._select] = given["value"]
        elif tag == "input" and "name" in given:
            self._select = ""
            if "checked" in given or given.get("type") not in ("radio", "checkbox"):
                self.fields[given["name"]] = given.get("value", "on" * ("checked" in given))

    def handle_endtag(self, tag: str) -> None:
        if tag == "select":
            self._select = ""
