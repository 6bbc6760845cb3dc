"""Evenings to draw, and a plain count of what a draw comes to that shares no code with it."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations, product
from math import comb

from scoring.draw import Evening, Round, Sides


def evening_of(players, table=4, sides=Sides.ALONE, **more):
    everyone = tuple(range(1, players + 1))
    if sides is Sides.FIXED_PAIRS:
        more.setdefault("pairs", tuple(zip(everyone[::2], everyone[1::2], strict=False)))
    return Evening(players=everyone, table=table, sides=sides, **more)


def with_a_past(evening, rounds, random):
    """Rounds set by hand, in which some were not there yet and some have since left."""
    played = []
    for _ in range(rounds):
        there = [*evening.entrants, *[tuple(range(900, 900 + len(evening.entrants[0])))]]
        there = [entrant for entrant in there if random.random() < 0.9]
        there.sort(key=lambda _: random.random())
        size = evening.table // len(evening.entrants[0])
        tables = [there[at : at + size] for at in range(0, len(there), size)]
        least = size if evening.has_partners else 2
        seated = tuple(seats_of(table) for table in tables if len(table) >= least)
        played.append(Round(seated, partners=evening.has_partners))
    return replace(evening, played=tuple(played))


def seats_of(entrants):
    return tuple(player for players in zip(*entrants, strict=True) for player in players)


def seated(drawn):
    return [player for table in drawn.tables for player in table]


def repeats(rounds):
    """Of partners, and of opponents."""
    partners, opponents = Counter(), Counter()
    for drawn in rounds:
        for table in drawn.tables:
            for i, j in combinations(range(len(table)), 2):
                opposite = drawn.partners and j - i == len(table) // 2
                (partners if opposite else opponents)[frozenset((table[i], table[j]))] += 1
    return tuple(sum(comb(n, 2) for n in met.values()) for met in (partners, opponents))


def faults(evening, rounds):
    """In their order of importance, over the whole evening."""
    whole = [*evening.played, *rounds]
    tables = [table for drawn in rounds for table in drawn.tables]
    together = sum(comb(len(evening.staying.intersection(table)), 2) for table in tables)
    short = Counter(p for r in whole for t in r.tables if len(t) < evening.table for p in t)
    return together, *repeats(whole), sum(comb(n, 2) for n in short.values())


def sits_out_fairly(evening, rounds):
    earlier = list(evening.played)
    for drawn in rounds:
        turns = {p: sum(p not in seated(r) for r in earlier) for p in (*seated(drawn), *drawn.out)}
        if any(turns[out] > turns[playing] for out in drawn.out for playing in seated(drawn)):
            return False
        earlier.append(drawn)
    return True


def every_round(evening, like):
    """All the different rounds with the same sizes of table."""
    entrants, found = evening.entrants, {}
    for order in permutations(entrants):
        rest, tables = list(order), []
        for table in like.tables:
            size = len(table) // len(entrants[0])
            tables.append(seats_of(rest[:size]))
            rest = rest[size:]
        step = evening.table // 2 if evening.has_partners else 1
        key = frozenset(
            frozenset(frozenset(table[side::step]) for side in range(step)) for table in tables
        )
        if key not in found:
            found[key] = Round(tuple(tables), seats_of(rest), evening.has_partners)
    return list(found.values())


def least_faults(evening, choices, rounds):
    plans = product(choices, repeat=rounds)
    return min(faults(evening, plan) for plan in plans if sits_out_fairly(evening, plan))
