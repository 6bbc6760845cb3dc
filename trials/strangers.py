"""What those who may not record can send. Each flood is bounded, and gives the statuses it got."""

import secrets
import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from http.client import IncompleteRead
from pathlib import Path

from trials.installation import Page
from trials.phone import CLUB, Phone, Unexpected

SENDERS = 40
SLOW_POSTS = 1000
# In place of a status: the server closed the connection to make room.
CLOSED = 0

Statuses = Counter[int]


@dataclass
class Strangers:
    """They hold a watcher's link, and share the table's address."""

    port: int
    link: str
    cookies: dict[str, str]
    match: str
    paste: str
    upload: Path
    seconds: float

    def wrong_sign_ins(self) -> Statuses:
        return self._send(
            SENDERS, lambda phone, n: phone.post("/sign-in/", {"username": n, "password": "wrong"})
        )

    def large_pastes(self) -> Statuses:
        return self._send(SENDERS, lambda phone, _n: phone.post("/score/", {"record": self.paste}))

    def pages_with_a_version(self) -> Statuses:
        ends = ("scoreboard/?version=", "scoreboard/?version=0", "poll/?version=0")
        return self._send(3000, lambda phone, n: phone.get(self.match + ends[n % 3]))

    def uncached_pages(self) -> Statuses:
        first, board = date(1950, 1, 1), f"{CLUB}leaderboard/?players=2"
        return self._send(3000, lambda phone, n: phone.get(f"{board}&first={first + timedelta(n)}"))

    def pages_that_write(self) -> Statuses:
        return self._send(3000, lambda phone, n: phone.get(("/health/", self.link)[n % 2]))

    def made_up_sessions(self) -> Statuses:
        def save(phone: Phone, _n: int) -> Page:
            phone.cookies = self.cookies | {"sessionid": secrets.token_hex(16)}
            return phone.post(f"{self.match}save/", {"form": "finish"})

        return self._send(3000, save)

    def downloads(self) -> Statuses:
        return self._send(24, lambda phone, _n: phone.get(f"{CLUB}export/?format=csv"))

    def uploads(self) -> Statuses:
        return self._send(SENDERS, lambda phone, _n: phone.upload(f"{CLUB}import/", self.upload))

    def slow_posts(self) -> Statuses:
        """More than the server has room for, each a byte a second. None is ever answered."""
        head = b"POST /score/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n"
        with ExitStack() as stack:
            posts = []
            for _ in range(SLOW_POSTS):
                post = socket.create_connection(("127.0.0.1", self.port), timeout=10)
                posts.append(stack.enter_context(post))
                with suppress(ConnectionError):
                    post.sendall(head)
            for _ in range(round(self.seconds)):
                time.sleep(1)
                for post in posts:
                    with suppress(ConnectionError):
                        post.sendall(b"x")
        return Counter()

    def _send(self, most: int, request: Callable[[Phone, int], Page]) -> Statuses:
        """Forty at a time. After its first, no sender begins a request once the time is up."""
        end = time.monotonic() + self.seconds

        def sender(first: int) -> Statuses:
            phone, statuses = Phone(self, patience=120), Counter[int]()
            phone.cookies = dict(self.cookies)
            for n in range(first, most, SENDERS):
                try:
                    page = request(phone, n)
                except (ConnectionError, IncompleteRead):
                    statuses[CLOSED] += 1
                    break
                statuses[page.status] += 1
                if page.status == 429 and not page.headers.get("Retry-After", "").isdecimal():
                    raise Unexpected("a 429 does not say when to come back")
                if time.monotonic() > end:
                    break
            phone.hang_up()
            return statuses

        with ThreadPoolExecutor(SENDERS) as pool:
            return sum(pool.map(sender, range(SENDERS)), Counter())


FLOODS: dict[str, Callable[[Strangers], Statuses]] = {
    "wrong sign-ins": Strangers.wrong_sign_ins,
    "large pastes": Strangers.large_pastes,
    "pages with a version": Strangers.pages_with_a_version,
    "uncached pages": Strangers.uncached_pages,
    "pages that write": Strangers.pages_that_write,
    "made-up sessions": Strangers.made_up_sessions,
    "downloads": Strangers.downloads,
    "uploads": Strangers.uploads,
    "slow posts": Strangers.slow_posts,
}
