"""A checksum of the whole file, since SQLite's own check passes over a changed score.

It lies in two fields of the header that SQLite leaves to applications, so a backup stays an
ordinary database that any tool can open.
"""

import os
import zlib
from pathlib import Path
from typing import BinaryIO

SQLITE = b"SQLite format 3\0"
WIPPEN = b"WIPN"
HEADER = 100
JOURNAL, USER_VERSION, APPLICATION_ID = slice(18, 20), slice(60, 64), slice(68, 72)
WRITE_AHEAD = b"\2\2"
BLANK = bytes(4)


def seal(file: Path) -> None:
    with file.open("r+b") as stream:
        header = bytearray(stream.read(HEADER))
        header[APPLICATION_ID] = WIPPEN
        header[USER_VERSION] = _checksum(header, stream)
        stream.seek(0)
        stream.write(header)
        stream.flush()
        os.fsync(stream.fileno())


def is_sqlite(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(SQLITE)) == SQLITE


def is_intact(file: Path) -> bool:
    """A plain copy of a site's database has no seal to break."""
    with file.open("rb") as stream:
        header = bytearray(stream.read(HEADER))
        unsealed = header[USER_VERSION] == header[APPLICATION_ID] == BLANK
        if unsealed or header[JOURNAL] == WRITE_AHEAD:
            return True
        return len(header) == HEADER and header[USER_VERSION] == _checksum(header, stream)


def _checksum(header: bytearray, rest: BinaryIO) -> bytes:
    checksum = zlib.crc32(header[: USER_VERSION.start] + header[USER_VERSION.stop :])
    while block := rest.read(1 << 20):
        checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)
