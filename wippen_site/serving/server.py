"""Runs waitress until a signal comes, then lets the requests under way finish."""

import signal
import socket
import threading
import time
from collections.abc import Callable
from typing import Any, cast

from waitress import wasyncore
from waitress.server import create_server

from scoring import limits
from wippen_site.middleware.intake import LARGEST_BODY
from wippen_site.serving.lanes import Lanes
from wippen_site.serving.oversize import Channel
from wippen_site.settings.database import THREADS, WAIT_FOR_LOCK

GRACE = WAIT_FOR_LOCK + 5


class Server:
    def __init__(self, application: Callable[..., Any], listener: socket.socket) -> None:
        self.stopped = threading.Event()
        self._stopping = False
        self._sockets: dict[int, Any] = {}
        waitress = create_server(
            application,
            map=self._sockets,
            sockets=[listener],
            ident="Wippen",
            _dispatcher=Lanes(THREADS),  # type: ignore[arg-type]
            # Just under the 1,024 open files that most systems allow a process.
            connection_limit=900,
            channel_timeout=60,
            recv_bytes=64 * 1024,
            max_request_header_size=limits.REQUEST_BYTES,
            max_request_body_size=LARGEST_BODY + 1,
            # ProxyMiddleware decides whom to believe.
            clear_untrusted_proxy_headers=False,
        )
        waitress.channel_class = Channel  # type: ignore[union-attr]
        self._waitress = cast(Any, waitress)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)

    def run(self) -> None:
        while not self._stopping:
            self._turn()
        self.stopped.set()
        # The server's own `close` would also shut the pipe by which its threads wake this loop.
        wasyncore.dispatcher.close(self._waitress)
        deadline = time.monotonic() + GRACE
        while self._is_answering() and time.monotonic() < deadline:
            self._turn()
        self._waitress.task_dispatcher.shutdown(timeout=1)

    def _turn(self) -> None:
        wasyncore.loop(timeout=1, use_poll=True, map=self._sockets, count=1)

    def _is_answering(self) -> bool:
        channels = self._waitress.active_channels.values()
        return any(channel.requests or channel.total_outbufs_len for channel in channels)

    def _stop(self, *_signal: object) -> None:
        if self._stopping:
            raise KeyboardInterrupt
        self._stopping = True
        self._waitress.pull_trigger()
