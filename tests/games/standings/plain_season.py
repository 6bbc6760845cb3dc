"""A season worked out as a secretary would, from the tables' scores. It imports no product code.

An evening is a dict, and its rounds are lists of tables. A table maps each side, a tuple of
names, to its total. Whoever came and has no seat in a round sat it out.
"""

from fractions import Fraction


def evening_result(evening):
    """Points and wins by entrant: a tuple of one name, or of a fixed pair's two."""
    points = {name: Fraction(0) for entrant in evening["entrants"] for name in entrant}
    wins = dict(points)
    for tables in evening["rounds"]:
        got = {}
        for table in tables:
            share = Fraction(len(table), evening["full_sides"])
            top = max(table.values())
            alone = list(table.values()).count(top) == 1
            for side, total in table.items():
                for name in side:
                    got[name] = (total * share, (total == top) * (2 if alone else 1) * share)
        mean = [sum(column) / len(got) for column in zip(*got.values(), strict=True)]
        for name in points:
            points[name] += got.get(name, mean)[0]
            wins[name] += got.get(name, mean)[1]
    return {entrant: (points[entrant[0]], wins[entrant[0]]) for entrant in evening["entrants"]}


def what_it_gives(evening, guests, gives, place_points):
    """By name, what the evening is worth and whether it was won."""
    result = evening_result(evening)
    merit = {who: (w, p) if evening["by_wins"] else (p, w) for who, (p, w) in result.items()}
    members = [who for who in result if not guests.issuperset(who)]
    given = {}
    for who in members:
        ahead = sum(merit[other] > merit[who] for other in members)
        level = sum(merit[other] == merit[who] for other in members)
        worth = {
            "points": result[who][0],
            "wins": result[who][1],
            "places": Fraction(sum(place_points[ahead : ahead + level]), level),
        }
        for name in set(who) - guests:
            given[name] = (worth[gives], merit[who] == max(merit.values()))
    return given


def by_evenings(
    evenings, guests, gives, place_points=(), best=None, for_coming=0, least_evenings=0, left_out=()
):
    """By name: rank and total."""
    results = {}
    for evening in evenings:
        if evening["id"] not in left_out:
            for name, given in what_it_gives(evening, guests, gives, place_points).items():
                results.setdefault(name, []).append(given)
    merit = {}
    for name, own in results.items():
        values = sorted((value for value, _won in own), reverse=True)
        total = sum(values[:best]) + for_coming * len(own)
        merit[name] = (total, sum(won for _value, won in own))
    return ranked(merit, [name for name in merit if len(results[name]) >= least_evenings])


def by_matches(evenings, guests, least_matches):
    """By name: rank and the percentage of opponents beaten."""
    matches, outcomes = {}, {}
    for table in (t for evening in evenings for tables in evening["rounds"] for t in tables):
        for side, total in table.items():
            for name in set(side) - guests:
                matches[name] = matches.get(name, 0) + 1
                outcomes.setdefault(name, []).extend(
                    100 if total > theirs else 50 if total == theirs else 0
                    for other, theirs in table.items()
                    if other != side
                    for _opponent in other
                )
    merit = {name: (Fraction(sum(own), len(own)),) for name, own in outcomes.items()}
    least = least_matches or Fraction(max(matches.values()), 3)
    return ranked(merit, [name for name in merit if matches[name] >= least])


def ranked(merit, eligible):
    return {
        name: (1 + sum(merit[o] > own for o in eligible) if name in eligible else None, own[0])
        for name, own in merit.items()
    }
