"""How many connections this system lets one process hold."""

import select
import sys
from contextlib import suppress

from wippen_site.settings.database import THREADS

# The server looks at each of them every second, and whenever it must make room.
MOST_CONNECTIONS = 900
# Windows has no `poll`, and its `select` takes 512 sockets.
MOST_SELECTED = 500
# Three for each thread's SQLite, and some for backups, templates and the log.
OWN_FILES = 3 * THREADS + 48
# Its socket, and the file that it may be sending or receiving.
FILES_A_CONNECTION = 2


def connection_limit() -> int:
    files = allow_open_files(OWN_FILES + FILES_A_CONNECTION * MOST_CONNECTIONS)
    return connections_within(files, can_poll=hasattr(select, "poll"))


def connections_within(files: int, *, can_poll: bool) -> int:
    most = MOST_CONNECTIONS if can_poll else MOST_SELECTED
    return max(THREADS, min(most, (files - OWN_FILES) // FILES_A_CONNECTION))


def allow_open_files(wanted: int) -> int:
    """Raises this process's limit as far as it may, and says how many of `wanted` it has."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
