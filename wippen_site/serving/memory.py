"""Keeps the server's threads from each holding on to a heap of its own."""

import contextlib
import ctypes
import sys

M_ARENA_MAX = -8


def share_one_heap() -> None:
    """glibc's heap for each thread costs 30 MB in all, and gains nothing while they take turns."""
    if sys.platform == "linux":
        # Other C libraries have neither the habit nor this function.
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
