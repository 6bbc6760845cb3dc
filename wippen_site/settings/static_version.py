"""A name for the static files' content, so that browsers may keep them for ever."""

import hashlib
from importlib.metadata import version
from pathlib import Path


def static_version(folder: Path) -> str:
    digest = hashlib.sha256(version("django-htmx").encode())
    for file in sorted(folder.rglob("*")):
        if file.is_file():
            digest.update(file.relative_to(folder).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:10]
