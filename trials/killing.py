"""Aims SIGKILL at a write."""

import os
import signal
import time
from collections.abc import Callable

from trials.database import watching_writes
from trials.installation import Installation, Process

PATIENCE = 60
# Opening a database takes its write lock for a blink, which is no write.
BLINK = 0.001


def kill_in_write(site: Installation, process: Process, after: float) -> bool:
    """Kills once a write has lasted `after` seconds, or the moment that a shorter one has ended.

    Tells whether a write was open. The process is stopped first, so that the answer is certain.
    """
    with watching_writes(site) as is_writing:
        began, lasted, deadline = 0.0, 0.0, time.monotonic() + PATIENCE
        while process.poll() is None and (now := time.monotonic()) < deadline:
            if is_writing():
                began = began or now
                lasted = now - began
                if lasted >= max(after, BLINK):
                    break
            elif lasted >= BLINK:
                break
            else:
                began = 0
            time.sleep(BLINK / 5)
        process.send_signal(signal.SIGSTOP)
        if process.returncode is None:
            os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        was_writing = is_writing()
        process.kill()
        process.wait()
    return was_writing


def longest_write(site: Installation, is_over: Callable[[], bool]) -> float:
    with watching_writes(site) as is_writing:
        longest, idle = 0.0, time.monotonic()
        deadline = idle + PATIENCE
        while not is_over() and (now := time.monotonic()) < deadline:
            if is_writing():
                longest = max(longest, now - idle)
            else:
                idle = now
            time.sleep(BLINK / 5)
    return longest


def wait_until(condition: Callable[[], object], process: Process) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition() and process.poll() is None and time.monotonic() < deadline:
        time.sleep(BLINK / 5)
