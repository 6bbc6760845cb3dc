"""Simulated evenings, and sheets of them whose headings are in no language."""

from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

NAMES = ["Anne", "Bruno", "Chloé", "Dirk", "Jean-Marie", "Zoë V.", "D'Hondt"]
LAYOUTS = ["wide", "running", "long", "turned", "pairs", "opponent"]
REMARKS = ["close one", "Els was late", "misdeal!", "2 rounds of beer", "what luck"]
DATES = ["%Y-%m-%d", "%d/%m/%Y", "%d.%m.%y 20:30", "%d %b %Y"]


class Played(NamedTuple):
    day: date
    number: int
    points: dict


class Written(NamedTuple):
    """`kinds` says what is under each heading that is not a player's name."""

    text: str
    matches: list
    kinds: dict


def manche(random, skills, prizes):
    """Each prize goes to one player, more often a good one. Some are tied, and wips are added."""
    points = dict.fromkeys(skills, 0)
    won = [prize for prize in prizes if prize == 1 or random.random() > 0.07]
    for prize in won + [1] * random.choice([0, 0, 0, 1, 1, 2, 3]):
        points[random.choices(list(skills), skills.values())[0]] += prize
    return points


def evenings(random, *, sizes=(2, 3, 4, 5), days=(2, 4), prizes=(2, 2, 2, 1, 1, 1, 1, 1)):
    """Neighbouring matches have other players, so that any sheet can tell them apart."""
    skills = {name: random.uniform(1, 3) for name in NAMES}
    day, players = date(2025, 1, 13), []
    for _ in range(random.randint(*days)):
        for number in range(1, random.randint(2, 4)):
            before = players
            while set(players) == set(before):
                players = random.sample(NAMES, random.choice(sizes))
            table = {name: skills[name] for name in players}
            manches = [manche(random, table, prizes) for _ in range(random.randint(2, 4))]
            yield Played(day, number, {name: [m[name] for m in manches] for name in players})
        day += timedelta(random.randint(2, 20))


def made_up(random):
    syllables = [random.choice("bfgkvxz") + random.choice("aiouy") for _ in range(3)]
    return "".join(syllables).capitalize() + "q"


def write(random, layout):
    if layout == "turned":
        return _turned(random)
    sizes = {"opponent": (2,), "pairs": (2, 2, 3)}.get(layout, (2, 3, 4, 5))
    matches = list(evenings(random, sizes=sizes))
    extras = ["date", "row", "deal", "match", "sum", "stake", "count", "remark"]
    extras = [kind for kind in extras if random.random() < 0.4]
    if layout == "long" and not {"deal", "match"} & set(extras):
        extras.append("deal")
    rows = list(_rows(random, matches, layout))
    columns = list(dict.fromkeys(key for _, own in rows for key in own))
    if layout == "opponent":
        columns.sort()
    for kind in extras:
        columns.insert(random.randint(0, len(columns)), kind)
    kinds = {made_up(random): kind for kind in columns if kind not in NAMES}
    headings = {kind: heading for heading, kind in kinds.items()}
    grid = [[headings.get(column, column) for column in columns]]
    for count, (place, own) in enumerate(rows, 1):
        grid.append([(place | own | {"row": count}).get(column, "") for column in columns])
    if "date" not in extras:
        matches = [match._replace(day=None) for match in matches]
    return Written(_text(grid), matches, kinds)


def _rows(random, matches, layout):
    dates, stakes = random.choice(DATES), random.choice([[2], [1, 2], [1, 2, 4], [5, 10], [0.5, 1]])
    stakes_change = random.random() < 0.5
    for count, match in enumerate(matches, 1):
        stake, written = random.choice(stakes), match.points
        if layout == "running":
            written = {name: list(accumulate(points)) for name, points in written.items()}
        for deal, scores in enumerate(zip(*written.values(), strict=True), 1):
            stake = random.choice(stakes) if stakes_change else stake
            place = {"date": f"{match.day:{dates}}", "deal": deal, "match": count, "stake": stake}
            place |= {"sum": sum(scores), "count": len(scores)}
            place["remark"] = random.choice(REMARKS) if random.random() < 0.3 else ""
            for own in _cells(layout, dict(zip(written, scores, strict=True))):
                yield place, own


def _cells(layout, scores):
    if layout in ("wide", "running"):
        return [scores]
    if layout == "long":
        return [{"name": name, "points": points} for name, points in scores.items()]
    seats = [{f"name {n}": s[0], f"points {n}": s[1]} for n, s in enumerate(scores.items())]
    return [{key: value for seat in seats for key, value in seat.items()}]


def _turned(random):
    match = next(evenings(random))
    word, dated = made_up(random), random.random() < 0.4
    manches = zip(*match.points.values(), strict=True)
    columns = [(f"{word} {n}", "manche", points) for n, points in enumerate(manches, 1)]
    players = len(match.points)
    extras = {
        "name": list(match.points),
        "date": [match.day] * players,
        "row": range(1, players + 1),
        "sum": list(map(sum, match.points.values())),
        "stake": random.choices([1, 2, 4], k=players),
        "remark": random.choices(["", "", *REMARKS], k=players),
    }
    for kind, cells in extras.items():
        if kind == "name" or (dated if kind == "date" else random.random() < 0.4):
            columns.insert(random.randint(0, len(columns)), (made_up(random), kind, cells))
    grid = zip(*([heading, *cells] for heading, _, cells in columns), strict=True)
    kinds = {heading: kind for heading, kind, _ in columns}
    return Written(_text(grid), [match if dated else match._replace(day=None)], kinds)


def _text(grid):
    return "\n".join(";".join(map(str, row)) for row in grid)


def as_played(matches):
    return [(match.day and str(match.day), match.points) for match in matches]


def as_read(sheet):
    return [
        (
            match.record.played and f"{match.record.played:%Y-%m-%d}",
            {
                " + ".join(names): [manche.entry.points[side] for manche in match.record.manches]
                for side, names in enumerate(match.record.sides)
            },
        )
        for match in sheet.matches
    ]
