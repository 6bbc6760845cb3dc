"""Builds the wheel's assets. Babel compiles the catalogues, so that nobody needs GNU gettext."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(root: Path) -> None:
    for source in root.glob("games/locale/*/LC_MESSAGES/django.po"):
        with source.open("rb") as text:
            catalogue = read_po(text, abort_invalid=True)
        with source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, catalogue)


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root))
        # An editable install reads these folders in place, where they cannot go stale.
        if version != "editable":
            for folder in ("templates", "examples"):
                build_data["force_include"][folder] = f"wippen_site/{folder}"


if __name__ == "__main__":
    compile_catalogues(Path(__file__).parent)
