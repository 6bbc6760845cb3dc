"""Notices a year that was mistyped."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from games.transfer.sheets.drafts import DraftMatch
from games.transfer.sheets.report import Report
from scoring.phrases import phrase

_FAR, _SEASON = 2 * 365, 150
_FEW = 2


def check_years(matches: Sequence[DraftMatch], column: str, report: Report) -> None:
    lines: dict[date, int] = {}
    for match in matches:
        if day := match[0].place.day:
            lines.setdefault(day, match[0].line)
    days = sorted(lines, key=lambda day: lines[day])
    for day, near in (dict(_out_of_step(days)) | dict(_far_off(days))).items():
        message = phrase(
            "The year {year} is far from the {other} of the dates around it. Is it mistyped?",
            year=str(day.year),
            other=str(near.year),
        )
        report.guess(lines[day], column, message)


def _far_off(days: list[date]) -> Iterator[tuple[date, date]]:
    """A day or two, with years between them and all the others."""
    groups: list[list[date]] = []
    for day in sorted(days):
        if not groups or (day - groups[-1][-1]).days > _FAR:
            groups.append([])
        groups[-1].append(day)
    main = max(groups, key=lambda group: (len(group), days[0] in group), default=[])
    for group in groups:
        if group is not main and len(group) <= _FEW:
            yield from ((day, main[0] if day < main[0] else main[-1]) for day in group)


def _out_of_step(days: list[date]) -> Iterator[tuple[date, date]]:
    """In a sheet that is in order, a day of another year between two that are close."""
    rising = sum(before < after for before, after in pairwise(days))
    if min(rising, len(days) - 1 - rising) > max(1, len(days) // 10):
        return
    for before, day, after in zip(days, days[1:], days[2:], strict=False):
        off = min(abs((day - before).days), abs((day - after).days))
        if abs((after - before).days) <= _SEASON and off > 2 * _SEASON:
            yield day, before
