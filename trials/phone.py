"""A browser's requests, with its cookies and kept connections. Nothing is ever retried."""

import re
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from http.client import HTTPConnection, HTTPException
from itertools import chain
from pathlib import Path
from typing import Protocol
from urllib.parse import urlencode

from trials.database import ask
from trials.installation import Installation, Page, Running, answer_on, connect

CLUB = "/c/trial/"
OWNER, PASSWORD = "Olga", "four cards on the table"
AS_THE_QUEUE = {"Accept": "application/json"}
NO_ANSWER = (OSError, HTTPException)

Fields = Mapping[str, object]


class Unexpected(Exception):
    """An answer that a working site does not give."""


def expect(page: Page, status: int) -> Page:
    if page.status != status:
        raise Unexpected(f"{page.status} in place of {status}: {words_of(page)[:300]}")
    return page


def words_of(page: Page) -> str:
    return " ".join(re.sub(r"(?s)<textarea.*?</textarea>|<[^>]*>", " ", page.text).split())


def field_of(page: Page, name: str) -> str:
    if found := re.search(f'name="{name}" value="([^"]*)"', page.text):
        return found[1]
    raise Unexpected(f"no field {name}: {words_of(page)[:300]}")


def new_key() -> str:
    return secrets.token_hex(16)


class Listening(Protocol):
    port: int


class Phone:
    """It takes the servers in turn, as a proxy would. `waits` has the seconds of each request."""

    def __init__(self, *servers: Listening, patience: float = 60) -> None:
        self.cookies: dict[str, str] = {}
        self.waits: dict[str, list[float]] = defaultdict(list)
        self._patience = patience
        self._connections: list[HTTPConnection] = []
        self.reach(servers)

    def reach(self, servers: Sequence[Listening]) -> None:
        self.hang_up()
        self._connections = [connect(server.port, self._patience) for server in servers]

    def hang_up(self) -> None:
        for connection in self._connections:
            connection.close()

    def get(self, path: str) -> Page:
        return self._send("GET", path, None, {}, "page")

    def poll(self, match: str, version: object) -> Page:
        return self._send("GET", f"{match}poll/?version={version}", None, AS_THE_QUEUE, "poll")

    def post(self, path: str, fields: Fields, headers: Mapping[str, str] | None = None) -> Page:
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        body = urlencode(fields, doseq=True).encode()
        return self._send("POST", path, body, {**kind, **(headers or {})}, "save")

    def upload(self, path: str, file: Path) -> Page:
        mark = new_key()
        part = f'Content-Disposition: form-data; name="file"; filename="{file.name}"'
        head, tail = f"--{mark}\r\n{part}\r\n\r\n".encode(), f"\r\n--{mark}--\r\n".encode()
        headers = {
            "Content-Type": f"multipart/form-data; boundary={mark}",
            "Content-Length": str(len(head) + file.stat().st_size + len(tail)),
        }
        with file.open("rb") as stream:
            body = chain([head], iter(lambda: stream.read(1 << 20), b""), [tail])
            return self._send("POST", path, body, headers, "upload")

    def _send(
        self,
        method: str,
        path: str,
        body: bytes | Iterable[bytes] | None,
        headers: dict[str, str],
        job: str,
    ) -> Page:
        connection = self._connections.pop(0)
        self._connections.append(connection)
        headers["Cookie"] = "; ".join(map("=".join, self.cookies.items()))
        headers["X-CSRFToken"] = self.cookies.get("csrftoken", "")
        began = time.monotonic()
        try:
            connection.request(method, path, body, headers)
            page = answer_on(connection)
        except NO_ANSWER:
            connection.close()
            raise
        self.waits[job].append(time.monotonic() - began)
        for cookie in page.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return page


def set_up(server: Running) -> Phone:
    """Founds the club on a new site, and gives its owner's phone."""
    owner, path = Phone(server), re.findall(r"/setup/\S+", server.banner)[0]
    expect(owner.get(path), 200)
    club = {"name": "Trial", "preset": "classic", "until": "open"}
    expect(owner.post(path, {"username": OWNER, "password": PASSWORD, **club}), 302)
    return owner


def new_link(site: Installation, owner: Phone, kind: str) -> str:
    expect(owner.post(f"{CLUB}links/", {"key": new_key(), "kind": kind}), 302)
    return f"/l/{ask(site, 'SELECT secret FROM games_link ORDER BY id')[-1][0]}/"


def let_in(link: str, *servers: Running) -> Phone:
    phone = Phone(*servers)
    expect(phone.get(link), 302)
    phone.hang_up()
    phone.waits.clear()
    return phone
