"""Waits for sockets. Waitress's own loop goes through all of them in every turn, and most idle."""

import selectors
import time

from waitress import wasyncore

from games.display import right_of_way
from games.display.right_of_way import Urgent

# In seconds: how often the idle are asked what they want.
ROLL_CALL = 1
# Each read gives up the interpreter, so a save behind this many would wait for busy threads.
CROWD = 16


class Sockets(dict[int, wasyncore.dispatcher]):
    """Waitress enters each socket here when it opens, and takes it out when it closes."""

    def __init__(self) -> None:
        self.to_ask: set[int] = set()

    def __setitem__(self, number: int, socket: wasyncore.dispatcher) -> None:
        super().__setitem__(number, socket)
        self.to_ask.add(number)

    def __delitem__(self, number: int) -> None:
        super().__delitem__(number)
        self.to_ask.add(number)


class Loop:
    """A socket that only waits to be read goes on doing so until something arrives on it."""

    def __init__(self) -> None:
        self.sockets = Sockets()
        self._selector = selectors.DefaultSelector()
        # With the socket, since a new one may get the number of one that was closed.
        self._awaited: dict[int, tuple[wasyncore.dispatcher, int]] = {}
        self._next_roll_call = 0.0
        self._is_crowded = False

    def turn(self) -> None:
        if (now := time.monotonic()) >= self._next_roll_call:
            self._next_roll_call = now + ROLL_CALL
            self.sockets.to_ask.update(self.sockets)
        for number in list(self.sockets.to_ask):
            self._ask(number)
        ready = self._selector.select(0 if self._is_crowded else ROLL_CALL)
        if (is_crowded := len(ready) >= CROWD) != self._is_crowded:
            self._is_crowded = is_crowded
            (right_of_way.begin if is_crowded else right_of_way.end)(Urgent.CROWD)
        for key, events in ready:
            self.sockets.to_ask.add(key.fd)
            socket: wasyncore.dispatcher = key.data
            if events & selectors.EVENT_READ and self.sockets.get(key.fd) is socket:
                wasyncore.read(socket)
            if events & selectors.EVENT_WRITE and self.sockets.get(key.fd) is socket:
                wasyncore.write(socket)

    def _ask(self, number: int) -> None:
        self.sockets.to_ask.discard(number)
        socket, events = self.sockets.get(number), 0
        earlier, awaited = self._awaited.pop(number, (None, 0))
        if socket:
            events |= selectors.EVENT_READ if socket.readable() else 0
            events |= selectors.EVENT_WRITE if socket.writable() else 0
            self._awaited[number] = socket, events
        if (socket, events) != (earlier, awaited):
            if awaited:
                self._selector.unregister(number)
            if events:
                self._selector.register(number, events, socket)
        if socket and events != selectors.EVENT_READ:
            self.sockets.to_ask.add(number)
