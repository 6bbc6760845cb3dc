"""The key that signs sessions: given by a variable, or made once in the data folder."""

import os
import secrets
import tempfile
from pathlib import Path

from games.backups.locks import PREPARING, lock
from scoring.phrases import phrase
from wippen_site.data_folder import keep_private, make_folder, unusable
from wippen_site.refusal import Refusal
from wippen_site.settings import environment

SHORTEST = 32


def secret_key(folder: Path) -> str:
    source = "WIPPEN_SECRET_KEY"
    key = environment.text(source)
    if not key:
        file = folder / "secret-key"
        source, key = str(file), _kept_in(file)
    if len(key) < SHORTEST:
        raise Refusal(
            phrase(
                "The secret key in {source} must have at least {length} characters.",
                source=source,
                length=SHORTEST,
            )
        )
    return key


def _kept_in(file: Path) -> str:
    make_folder(file.parent)
    try:
        if not file.exists():
            with lock(file.parent / PREPARING):
                if not file.exists():
                    _make(file)
        keep_private(file)
        return file.read_text("ascii", errors="replace").strip()
    except OSError as error:
        raise unusable(file.parent, error) from error


def _make(file: Path) -> None:
    descriptor, draft = tempfile.mkstemp(dir=file.parent, prefix=".secret-key-")
    try:
        with os.fdopen(descriptor, "w") as stream:
            stream.write(secrets.token_urlsafe(48) + "\n")
            stream.flush()
            os.fsync(descriptor)
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)
