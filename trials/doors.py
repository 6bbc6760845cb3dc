"""The ways in which input reaches the program, each under a cap on memory and time."""

import re
import resource
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from trials.files import ALL_NEW, ALL_NEW_FLAGS
from trials.installation import Installation, Page, Process, Running
from trials.phone import CLUB, Phone, field_of, new_key, words_of
from trials.tables import Save, post, send, start

MEMORY = 1000 * 10**6
SECONDS = 120
# Otherwise the C library reserves 64 MB of addresses for each thread, and never uses them.
FEW_ARENAS = {"MALLOC_ARENA_MAX": "2"}


class Answer(NamedTuple):
    accepted: bool
    words: str
    megabytes: int = 0


def cap_memory(process: Process) -> None:
    resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY, MEMORY))


def peak_megabytes(process: Process) -> int:
    with suppress(OSError, IndexError):
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 // 10**6
    return 0


def capped(site: Installation, *command: object, seconds: float = SECONDS) -> Answer:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        with site.start(*command, stdout=output, stderr=output) as process:
            cap_memory(process)
            peak, deadline = 0, time.monotonic() + seconds
            while process.poll() is None and time.monotonic() < deadline:
                peak = max(peak, peak_megabytes(process))
                time.sleep(0.02)
            process.kill()
        output.seek(0)
        words = output.read()
    if process.returncode not in (0, 1) or "Traceback" in words:
        return Answer(
            False, f"It broke down with status {process.returncode}: {words[-200:]}", peak
        )
    return Answer(process.returncode == 0, words, peak)


@dataclass
class Doors:
    site: Installation
    server: Running
    owner: Phone

    def score_command(self, file: Path) -> Answer:
        return capped(self.site, "score", file)

    def import_command(self, file: Path) -> Answer:
        return capped(self.site, "import", file, "--club", "trial", *ALL_NEW_FLAGS)

    def upload(self, file: Path) -> Answer:
        return self._confirm(self.owner.upload(f"{CLUB}import/", file))

    def paste(self, file: Path) -> Answer:
        return self._confirm(self.owner.post(f"{CLUB}import/", {"text": file.read_text()}))

    def save(self, save: Save) -> Answer:
        page = post(self.owner, save, {"Wippen-Queue": ""})
        return self.answer(page, page.status == 302 or page.headers["Wippen-Outcome"] == "saved")

    def new_match(self) -> tuple[str, dict[str, str]]:
        """Its address, and the fields that place its first manche."""
        url = send(self.owner, start(["Anne", "Bruno"]))
        return url, {"after": "", "lineup": field_of(self.owner.get(url), "lineup")}

    def answer(self, page: Page, accepted: bool) -> Answer:
        words = words_of(page) if page.status < 500 else f"It broke down with status {page.status}."
        return Answer(accepted, words, peak_megabytes(self.server.process))

    def _confirm(self, page: Page) -> Answer:
        if page.status == 302:
            preview = page.headers["Location"]
            page = self.owner.get(preview)
            if 'name="save"' in page.text:
                fields = {"key": new_key(), "save": "", "seen": field_of(page, "seen")} | ALL_NEW
                page = self.owner.post(preview, fields)
        return self.answer(page, page.status == 302)
