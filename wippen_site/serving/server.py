"""Runs waitress until a signal comes, then lets the requests under way finish."""

import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from waitress import wasyncore
from waitress.adjustments import Adjustments

from scoring import limits
from wippen_site.middleware.intake import LARGEST_BODY
from wippen_site.serving.connections import Connections
from wippen_site.serving.lanes import Lanes
from wippen_site.serving.loop import Loop
from wippen_site.serving.open_files import connection_limit
from wippen_site.settings.database import WAIT_FOR_LOCK

GRACE = WAIT_FOR_LOCK + 5
# A save gives up the interpreter at every query, and waits this long to win it back from a busy
# thread. Python's own 5 ms add up to a second. With less, the threads do little but switch.
SWITCH_INTERVAL = 0.001


class Server:
    def __init__(self, application: Callable[..., Any], listener: socket.socket) -> None:
        self.stopped = threading.Event()
        self._stopping = False
        self._loop = Loop()
        self._lanes = Lanes()
        adjustments = Adjustments(
            sockets=[listener],
            ident="Wippen",
            connection_limit=connection_limit(),
            channel_timeout=60,
            recv_bytes=64 * 1024,
            # A download that is read slowly waits in a file, and holds no thread.
            outbuf_high_watermark=10 * limits.FILE_BYTES,
            max_request_header_size=limits.REQUEST_BYTES,
            max_request_body_size=LARGEST_BODY + 1,
            # ProxyMiddleware decides whom to believe.
            clear_untrusted_proxy_headers=False,
        )
        self._connections = Connections(
            application, listener, self._loop.sockets, self._lanes, adjustments
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)

    def run(self) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        while not self._stopping:
            self._connections.make_room()
            self._loop.turn()
        self.stopped.set()
        # The server's own `close` would also shut the pipe by which its threads wake this loop.
        wasyncore.dispatcher.close(self._connections)
        deadline = time.monotonic() + GRACE
        while self._is_answering() and time.monotonic() < deadline:
            self._loop.turn()
        self._lanes.shutdown(timeout=1)

    def _is_answering(self) -> bool:
        channels = self._connections.active_channels.values()
        return any(channel.requests or channel.total_outbufs_len for channel in channels)

    def _stop(self, *_signal: object) -> None:
        if self._stopping:
            raise KeyboardInterrupt
        self._stopping = True
        self._connections.pull_trigger()
