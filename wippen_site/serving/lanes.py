"""Keeps a crowd of savers from holding up the readers, or each other more than they must."""

from typing import Any

from waitress.task import ThreadedTaskDispatcher


class Lanes:
    """Posts have threads of their own, since they may all be waiting for one club's lock."""

    def __init__(self, threads: int) -> None:
        self._posts, self._reads = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()
        self._posts.set_thread_count(threads // 2)
        self._reads.set_thread_count(threads // 2)

    def add_task(self, channel: Any) -> None:
        # A request that could not be parsed has no method.
        is_post = getattr(channel.requests[0], "command", None) == "POST"
        (self._posts if is_post else self._reads).add_task(channel)

    def shutdown(self, timeout: int) -> None:
        for lane in (self._posts, self._reads):
            lane.shutdown(timeout=timeout)
