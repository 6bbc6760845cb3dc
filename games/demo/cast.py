"""The simulated players of the demo club."""

from itertools import product
from random import Random
from typing import NamedTuple

FIRST_NAMES = (
    *("Anne", "Bruno", "Chloé", "Dirk", "Els", "François", "Griet", "Hugo", "Inès", "Jef"),
    *("Katrien", "Loïc", "Maaike", "Noémie", "Olivier", "Pieter", "Quentin", "Rita", "Stijn"),
    *("Thérèse", "Urbain", "Veerle", "Wout", "Xavier", "Yasmine", "Zoé", "Benoît", "Lotte"),
    *("Mehdi", "Fien"),
)
SURNAMES = (
    *("Peeters", "Dubois", "Janssens", "Lambert", "Maes", "Dupont", "Claes", "Renard"),
    *("Wouters", "Leclercq", "De Smet", "Lejeune", "Goossens", "Mertens", "Simon", "Aerts"),
)
NAMES = (*FIRST_NAMES, *(f"{first} {last}" for last, first in product(SURNAMES, FIRST_NAMES)))

# A smaller club needs everyone as a regular.
FEWEST_WITH_PARTS = 8


class Member(NamedTuple):
    """`keenness` is how often they come, beside the others."""

    name: str
    skill: float
    keenness: float


class Cast(NamedTuple):
    regulars: list[Member]
    guest: Member | None = None
    newcomer: Member | None = None
    absentee: Member | None = None

    @property
    def everyone(self) -> list[Member]:
        return [*self.regulars, *filter(None, (self.absentee, self.guest, self.newcomer))]


def cast_of(random: Random, players: int) -> Cast:
    skills = [place / (players - 1) for place in range(players)]
    random.shuffle(skills)
    members = [
        Member(name, skill, random.uniform(0.6, 1.4))
        for name, skill in zip(NAMES, skills, strict=False)
    ]
    if players < FEWEST_WITH_PARTS:
        return Cast(members)
    *regulars, absentee, guest, newcomer = members
    return Cast(regulars, guest._replace(keenness=0.3), newcomer, absentee)
