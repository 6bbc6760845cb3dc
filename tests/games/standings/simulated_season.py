"""A simulated season, run through the services, with its raw scores noted on the side."""

import random
from datetime import date, timedelta

from scoring.draw import Sides
from scoring.rules import End, Until
from tests import club_evenings

FIRST, LAST = date(2023, 9, 1), date(2024, 6, 30)
MEMBERS = [
    f"{name} {family}" for family in ("Peeters", "Maes", "Claes") for name in club_evenings.NAMES
][:36]
GUESTS = ["Quinten", "Rosalie", "Stijn", "Ulrike"]
KINDS = [
    {},
    {"sit_out": True},
    {"sides": Sides.FIXED_PAIRS},
    {"table_size": 3, "by_wins": True},
    {"sides": Sides.DRAWN_PARTNERS},
    {"by_standing": True},
]


def simulate(club, evenings=30, seed=12):
    """Returns the evenings as `plain_season` takes them. Some members come far more than others."""
    chance = random.Random(seed)
    played = []
    for number in range(evenings):
        came = [name for n, name in enumerate(MEMBERS) if chance.random() < 0.75 - n / 55]
        came += [name for name in GUESTS if chance.random() < 0.4]
        chance.shuffle(came)
        terms = KINDS[number % len(KINDS)] | {"day": FIRST + timedelta(weeks=number)}
        played.append(_evening(club, chance, came, terms, rounds=3 if number == 7 else 2))
    return played


def _evening(club, chance, came, terms, rounds):
    in_pairs = terms.get("sides") is Sides.FIXED_PAIRS
    entrants = list(zip(came[::2], came[1::2], strict=False)) if in_pairs else [(n,) for n in came]
    came = [name for entrant in entrants for name in entrant]
    evening = club_evenings.start(
        club,
        [name for name in came if name not in GUESTS],
        guests=[name for name in came if name in GUESTS],
        pairs=entrants if in_pairs else (),
        planned_rounds=rounds,
        end=End(Until.MANCHES, 1),
        **terms,
    )
    scores = [
        [_table(chance, match) for match in club_evenings.draw(evening, chance.randrange(999))]
        for _ in range(rounds)
    ]
    club_evenings.close(evening)
    return {
        "id": evening.pk,
        "entrants": entrants,
        "rounds": scores,
        "full_sides": 2 if "sides" in terms else terms.get("table_size", 4),
        "by_wins": terms.get("by_wins", False),
    }


def _table(chance, match):
    """One manche of eleven points makes ties common."""
    sides = {}
    for side, name in match.seats.order_by("side").values_list("side", "player__name"):
        sides.setdefault(side, []).append(name)
    points = chance.choices(list(sides), k=11)
    totals = tuple(points.count(side) for side in sides)
    if chance.random() < 0.7:
        club_evenings.slip(match, totals)
    else:
        club_evenings.play(match, totals)
    return dict(zip(map(tuple, sides.values()), totals, strict=True))
