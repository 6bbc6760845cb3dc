"""A few threads, at which senders take turns however much each has sent."""

import threading
from collections import deque
from collections.abc import Callable

from waitress.task import ThreadedTaskDispatcher

Job = Callable[[], object]


class Lane:
    def __init__(self, threads: int) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, deque[Job]] = {}
        self._threads = ThreadedTaskDispatcher()
        self._threads.set_thread_count(threads)

    def add(self, sender: str, job: Job) -> None:
        with self._lock:
            self._waiting.setdefault(sender, deque()).append(job)
        self._threads.add_task(self)  # type: ignore[arg-type]

    def service(self) -> None:
        """Waitress calls this once for each job that was added."""
        with self._lock:
            sender = next(iter(self._waiting))
            jobs = self._waiting.pop(sender)
            job = jobs.popleft()
            if jobs:
                self._waiting[sender] = jobs
        job()

    def cancel(self) -> None:
        """Waitress calls this instead once the threads have stopped."""
        with self._lock:
            self._waiting.clear()

    def shutdown(self, timeout: int) -> None:
        self._threads.shutdown(timeout=timeout)
