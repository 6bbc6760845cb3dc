"""The report's tables for the largest evening and a long season."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from statistics import median

from benchmarks.speed.client import Client
from benchmarks.speed.evening_pages import evening_pages, opening_after_a_slip
from benchmarks.speed.jobs import opening
from benchmarks.speed.report import Report
from benchmarks.speed.room_delay import seconds_behind
from benchmarks.speed.serving import Site
from benchmarks.speed.timing import FIRST_SAMPLES, WARM_SAMPLES, time_jobs
from benchmarks.speed.tonight import Tonight

MOST_SECONDS_BEHIND = 3
SPREADS = {"within 10 seconds": 10, "at the same moment": 0}

# Serves a fresh copy of the club with evenings.
Serve = Callable[[], AbstractContextManager[Site]]


def time_evening_pages(report: Report, bare: Client, serve: Serve) -> None:
    report.table("Evenings", "Target", "Repeated", "First")
    with serve() as site:
        tonight = Tonight(site)
        for page in evening_pages(tonight):
            [warm] = time_jobs(bare, [opening(site, page)], WARM_SAMPLES)
            cells = [str(page.most), report.figure(page.name, warm.ratio, page.most), ""]
            # A poll that comes after a write has news, which is a row of its own.
            if page.holding:
                [first] = time_jobs(bare, [opening_after_a_slip(tonight, page)], FIRST_SAMPLES)
                cells[0] += f"; {page.most_first}"
                cells[2] = report.figure(f"{page.name}, first", first.ratio, page.most_first)
            report.row(page.name, *cells)


def time_the_room(report: Report, serve: Serve) -> None:
    report.table("Seconds behind, if all tables save", "Target", "Median", "Worst")
    for name, spread in SPREADS.items():
        with serve() as site:
            behind = seconds_behind(Tonight(site), spread=spread)
        worst = report.figure(f"the room, with saves {name}", max(behind), MOST_SECONDS_BEHIND, 2)
        report.row(name, str(MOST_SECONDS_BEHIND), f"{median(behind):.2f}", worst)
