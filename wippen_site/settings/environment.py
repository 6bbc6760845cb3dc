"""Reads the variables strictly: a value that is not understood stops the program."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from scoring.phrases import AnyOf, phrase
from wippen_site.refusal import Refusal

ON, OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\]")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise Refusal(
            phrase(
                "{name} is “{value}”, but must be {choices}.",
                name=name,
                value=text(name),
                choices=AnyOf(choices),
            )
        )
    return value


def switch(name: str) -> bool:
    return choice(name, ON + OFF, "off") in ON


def data_folder() -> Path:
    given = text("WIPPEN_DATA_DIR")
    if not given:
        return user_data_path("wippen", appauthor=False)
    return Path(os.path.expanduser(given)).absolute()  # noqa: PTH111 - never raises


def public_url() -> str:
    """The origin as a browser would send it, or "" for a site with no public address."""
    given = text("WIPPEN_URL")
    try:
        return given and _origin(given)
    except ValueError:
        raise Refusal(
            phrase(
                "WIPPEN_URL must be an address without a path, such as https://wippen.example.org."
            )
        ) from None


def _origin(url: str) -> str:
    parts = urlsplit(url)
    host = parts.hostname or ""
    host = f"[{host}]" if ":" in host else host.encode("idna").decode()
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if not usual_port or extras or not HOST.fullmatch(host):
        raise ValueError(url)
    port = "" if parts.port in (None, usual_port) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"
