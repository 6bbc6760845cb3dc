"""The folder that holds the database, the key and the backups, for their owner's eyes alone."""

import contextlib
import stat
from pathlib import Path

from scoring.phrases import phrase
from wippen_site.refusal import Refusal


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(folder, error) from error


def keep_private(file: Path) -> None:
    # Some file systems, such as a memory card's, have no permissions to set.
    with contextlib.suppress(FileNotFoundError, PermissionError):
        if file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            file.chmod(0o600)


def unusable(folder: Path, error: OSError) -> Refusal:
    return Refusal(
        phrase(
            "The data folder {folder} cannot be used ({cause}). WIPPEN_DATA_DIR chooses another.",
            folder=folder,
            cause=error.strerror or error,
        )
    )
