"""Stand-ins with which Django renders a template for the browser to fill in.

A blank prints as its own path, such as ⟦total.side.name⟧, which `js/screen/filling.js` replaces.
It is false and empty, so a plain `if` or `for` leaves out what only the server draws.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Blank:
    _path: str

    def __getitem__(self, name: str) -> "Blank":
        return Blank(f"{self._path}.{in_camel_case(name)}")

    def __str__(self) -> str:
        return f"⟦{self._path}⟧"

    def __bool__(self) -> bool:
        return False

    def __iter__(self) -> Iterator[Any]:
        return iter(())


def in_camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name)


def path_of(blank: Blank) -> str:
    return str(blank)[1:-1]
