"""Tries each limit at its very edge and far beyond it."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from trials.database import contents
from trials.doors import FEW_ARENAS, SECONDS, Answer, Doors, cap_memory
from trials.installation import Installation
from trials.limit_cases import FORMS, Attempt, Case, large_files, small_files
from trials.phone import Phone, set_up

QUICK = 5


@dataclass
class Limits:
    """`quick` is the most seconds that a refusal may take."""

    quick: float = QUICK
    seen: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        return iter(self.seen)

    def timed(self, name: str, attempt: Attempt, *, should_pass: bool) -> Answer:
        began = time.monotonic()
        answer = attempt()
        seconds = time.monotonic() - began
        verdict = "accepted" if answer.accepted else "refused"
        self.seen.append(f"{name}: {verdict} in {seconds:.2f} s, peak {answer.megabytes} MB")
        if answer.accepted != should_pass:
            self.faults.append(f"{name} was {verdict}: {answer.words[:400]}")
        elif not should_pass and seconds > self.quick:
            self.faults.append(f"{name} was refused slowly.")
        return answer


@contextmanager
def open_doors(site: Installation) -> Iterator[Doors]:
    with site.serving(**FEW_ARENAS) as server:
        cap_memory(server.process)
        owner = Phone(server, patience=SECONDS)
        owner.cookies = set_up(server).cookies
        yield Doors(site, server, owner)


def try_limits(site: Installation) -> Limits:
    result = Limits()
    with open_doors(site) as doors:
        try_cases(doors, [*FORMS, *small_files()], result)
        try_problems(doors, result)
        try_cases(doors, large_files(), result)
    result.faults += filter(None, re.findall(r"(?s)Traceback.*", doors.server.log.read_text()))
    return result


def try_cases(doors: Doors, cases: Iterable[Case], result: Limits) -> None:
    for case in cases:
        for size in (case.most, case.far):
            name, fits = f"{case.what}, {case.door}, {size:,}", size == case.most
            attempt = case.prepare(doors, size)
            before = contents(doors.site)
            doors.owner.hang_up()
            answer = result.timed(name, attempt, should_pass=fits)
            doors.owner.hang_up()
            changed = [
                table for table, rows in contents(doors.site).items() if rows != before[table]
            ]
            if fits and case.saves and "match" not in changed:
                result.faults.append(f"{name} saved nothing.")
            if not fits and changed:
                result.faults.append(f"{name} changed {changed}.")
            if not fits and not re.search(case.named, answer.words):
                result.faults.append(f"{name} does not name the limit: {answer.words[:400]}")


def try_problems(doors: Doors, result: Limits, far: int = 10_000) -> None:
    """A hundred problems are all listed; of more, a hundred are listed and the rest counted."""
    texts = {
        "wippen": ("", "players: Anne, Bruno\npoints Anne: 7\npoints Zzz: 4\n---\n", "“Zzz”"),
        "csv": ("Match,Anne,Bruno\n", "{n},7,4\n{n},7,4\n{n},7,zzz\n", "“zzz”"),
    }
    for suffix, (head, piece, mark) in texts.items():
        file = doors.site.folder.parent / f"problems.{suffix}"
        ways = [doors.import_command, doors.upload, doors.score_command]
        for door in ways[: 3 if suffix == "wippen" else 2]:
            for size in (100, far):
                file.write_text(head + "".join(piece.format(n=n + 1) for n in range(size)))
                name = f"problems (.{suffix}), {door.__name__}, {size:,}"
                before = contents(doors.site)
                words = result.timed(name, partial(door, file), should_pass=False).words
                more = [n.replace(",", "") for n in re.findall(r"([\d,]+) more problems", words)]
                if (words.count(mark), more) != (100, [str(size - 100)] if size > 100 else []):
                    result.faults.append(f"{name} lists {words.count(mark)} and counts {more}.")
                if contents(doors.site) != before:
                    result.faults.append(f"{name} changed the site.")
