"""A file is written under another name first, so that nobody ever meets half of one."""

import contextlib
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

PREFIX = ".wippen-draft-"
ABANDONED_AFTER = 24 * 60 * 60


@contextlib.contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty file for its owner alone, which is removed unless it has been published."""
    descriptor, name = tempfile.mkstemp(dir=folder, prefix=PREFIX)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):
            Path(name + suffix).unlink(missing_ok=True)


def publish(draft: Path, file: Path) -> None:
    with draft.open("r+b") as stream:
        os.fsync(stream.fileno())
    draft.replace(file)
    # The new name must survive a power cut too. Windows cannot open a folder, and need not.
    with contextlib.suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_abandoned(folder: Path) -> None:
    for draft in folder.glob(f"{PREFIX}*"):
        with contextlib.suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()
