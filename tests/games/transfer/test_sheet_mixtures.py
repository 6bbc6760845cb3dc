"""Simulated evenings, written down with a random mixture of habits, must read back as played."""

import csv
from datetime import date, timedelta
from io import BytesIO, StringIO
from itertools import accumulate
from random import Random

import pytest
from openpyxl import Workbook

from games.transfer.sheets import read_sheet

NAMES = ["Anne", "Bruno", "Chloé", "Dirk", "Jean-Marie", "Zoë V.", "D'Hondt"]
HEADINGS = {
    "date": ["Date", "DATUM", "jour"],
    "match": ["Match", "partie nr", "game_id"],
    "manche": ["Manche", "Round #", "rondes"],
    "player": ["Player", "Nom", "speler"],
    "points": ["Points", "pts", "total_score"],
}
DATES = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%y 20:30", "%d %b %Y", "%A, %B %d, %Y"]


def evenings(random):
    """Matches as (day, number on that day, points by side)."""
    day = date(2025, 1, 13)
    for _ in range(random.randint(1, 4)):
        for number in range(1, random.randint(2, 4)):
            sides = random.sample(NAMES, random.randint(2, 6))
            if len(sides) == 4 and random.random() < 0.5:
                sides = [" + ".join(sorted(sides[:2])), " + ".join(sorted(sides[2:]))]
            deals = [random.choices(sides, k=11) for _ in range(random.randint(2, 4))]
            yield day, number, {side: [deal.count(side) for deal in deals] for side in sides}
        day += timedelta(random.randint(2, 20))


def write_down(matches, random):
    def sometimes():
        return random.random() < 0.35

    long, running = sometimes(), sometimes()
    marker = random.choice([["match"], ["manche"], ["match", "manche"], []])
    shuffled = long and len(marker) == 2 and sometimes()
    totals = not marker or (not shuffled and sometimes())
    sparse = not shuffled and sometimes()
    sit_out, dates = random.choice(["", "-", "x", "N/A"]), random.choice(DATES)
    score = random.choice(["{}", "{}.0", "{},0", " {} "]).format
    everyone = sorted({side for *_, points in matches for side in points})
    columns = ["date", *marker, *(["player", "points"] if long else everyone)]
    columns += ["Where"] * sometimes() + [""] * sometimes()
    if sometimes():
        random.shuffle(columns)
    rows = []
    for day, number, points in matches:
        written = {s: list(accumulate(p)) if running else p for s, p in points.items()}
        place = {"date": f"{day:{dates}}", "match": number, "Where": "Café, back room; left"}
        for manche, scores in enumerate(zip(*written.values(), strict=True), 1):
            cells = dict(zip(written, map(score, scores), strict=True))
            parts = [{"player": s, "points": p} for s, p in cells.items()]
            for part in parts if long else [dict.fromkeys(everyone, sit_out) | cells]:
                rows.append(place | {"manche": manche} | part)
                place = {} if sparse else place
        if totals:
            sums = {side: sum(scores) for side, scores in points.items()}
            parts = [{"player": s, "points": p} for s, p in sums.items()] if long else [sums]
            rows += [{"date": "Total:"} | part for part in parts]
    if shuffled:
        random.shuffle(rows)
    header = [random.choice(HEADINGS.get(column, [column])) for column in columns]
    grid = [[row.get(column, "") for column in columns] for row in rows]
    for idle in ([], header, ["---"] * len(columns)):
        if sometimes():
            grid.insert(random.randrange(len(grid)), idle)
    return [["Wippen, 2025"], []] * sometimes() + [header, *grid]


def save(grid, random):
    if random.random() < 0.1:
        book, file = Workbook(), BytesIO()
        for row in grid:
            book.active.append(row)
        book.save(file)
        return file.getvalue()
    text, ends = StringIO(), random.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=random.choice(",;\t"), lineterminator=ends).writerows(grid)
    return text.getvalue().encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


@pytest.mark.parametrize("seed", range(300))
def test_a_mixture_of_habits_reads_as_it_was_played(seed):
    random = Random(seed)
    matches = list(evenings(random))
    sheet = read_sheet(save(write_down(matches, random), random))
    assert [problem for problem in sheet.problems if problem.is_error] == []
    assert [
        (
            f"{match.record.played:%Y-%m-%d}",
            {
                " + ".join(names): [manche.entry.points[side] for manche in match.record.manches]
                for side, names in enumerate(match.record.sides)
            },
        )
        for match in sheet.matches
    ] == [(str(day), points) for day, _, points in matches]
    assert not any("total says" in str(problem.message) for problem in sheet.problems)
