"""Shares the threads out, so that no kind of request can crowd out the others."""

from typing import Any
from urllib.parse import parse_qs

from waitress.task import ThreadedTaskDispatcher

from games.display.route_marks import Mark, marks_at


class Lanes:
    """Posts may all be waiting for one club's lock, which must hold up no reader.

    Polls get one thread: the save that holds the lock has to win the interpreter back after each
    query, and every further busy thread makes it, and all the saves behind it, wait longer.
    """

    def __init__(self, threads: int) -> None:
        shares = {"posts": threads // 2, "pages": threads // 2 - 1, "polls": 1}
        self._lanes = {name: ThreadedTaskDispatcher() for name in shares}
        for name, share in shares.items():
            self._lanes[name].set_thread_count(share)

    def add_task(self, channel: Any) -> None:
        self._lanes[lane_of(channel.requests[0])].add_task(channel)

    def shutdown(self, timeout: int) -> None:
        for lane in self._lanes.values():
            lane.shutdown(timeout=timeout)


def lane_of(request: Any) -> str:
    if request.error:
        return "pages"
    if request.command == "POST":
        return "posts"
    is_poll = "version" in parse_qs(request.query, keep_blank_values=True)
    return "polls" if is_poll and Mark.POLLED in marks_at(request.path) else "pages"
