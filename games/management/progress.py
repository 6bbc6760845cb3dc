"""A line on the terminal that shows how far long work has come."""

import sys
import time
from typing import Self

PAUSE = 0.2


class Progress:
    """Silent unless standard error is a terminal."""

    def __init__(self, label: str, total: int | None = None) -> None:
        self.label, self.total, self.done = label, total, 0
        self._next = time.monotonic() + PAUSE if sys.stderr.isatty() else float("inf")
        self._width = 0

    def step(self, count: int = 1) -> None:
        self.done += count
        if time.monotonic() >= self._next:
            self._next = time.monotonic() + PAUSE
            self._show(f"{self.label}: {self.done}" + (f"/{self.total}" if self.total else ""))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._width:
            self._show("")

    def _show(self, text: str) -> None:
        print(f"\r{text:{self._width}}", end="\r", file=sys.stderr, flush=True)
        self._width = len(text)
