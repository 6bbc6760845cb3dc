"""Takes new connections, and keeps room for them by closing those that have lingered longest."""

import heapq
import socket
import time
from collections.abc import Callable
from typing import Any

from waitress.adjustments import Adjustments
from waitress.server import TcpWSGIServer

from games.display import right_of_way
from games.display.right_of_way import Urgent
from wippen_site.serving.channel import Channel
from wippen_site.serving.lanes import Lanes


class Connections(TcpWSGIServer):
    channel_class = Channel
    active_channels: dict[int, Channel]  # type: ignore[assignment]

    def __init__(
        self,
        application: Callable[..., Any],
        listener: socket.socket,
        sockets: dict[int, Any],
        lanes: Lanes,
        adjustments: Adjustments,
    ) -> None:
        super().__init__(
            application,
            sockets,
            _sock=listener,
            dispatcher=lanes,  # type: ignore[arg-type]
            adj=adjustments,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            bind_socket=False,
        )
        self._sockets = sockets
        self._at_a_time = max(2, adjustments.connection_limit // 16)
        self._next_sweep = 0.0
        self._is_behind = False

    def handle_accept(self) -> None:
        """Waitress takes one in each turn of the loop, which leaves a table behind a crowd."""
        more = all(self._accept_one() for _ in range(min(self._at_a_time, self._room())))
        if more != self._is_behind:
            self._is_behind = more
            (right_of_way.begin if more else right_of_way.end)(Urgent.BACKLOG)

    def make_room(self) -> None:
        """Only between two turns: within one, a new socket could get a closed one's events."""
        if (now := time.time()) >= self._next_sweep:
            self._next_sweep = now + self.adj.cleanup_interval
            self._close_silent(now - self.adj.channel_timeout)
        if (lacking := self._at_a_time - self._room()) > 0:
            spare = (channel for channel in self.active_channels.values() if channel.is_spare)
            for channel in heapq.nsmallest(lacking, spare, key=lambda channel: channel.claim):
                channel.handle_close()

    def _accept_one(self) -> bool:
        before = len(self._sockets)
        super().handle_accept()
        return len(self._sockets) > before

    def _room(self) -> int:
        return self.adj.connection_limit - len(self._sockets)

    def _close_silent(self, since: float) -> None:
        """Waitress does too, but never one whose other end has stopped reading."""
        for channel in list(self.active_channels.values()):
            if not channel.requests and channel.last_activity < since:
                channel.handle_close()
