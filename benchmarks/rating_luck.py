"""How far luck alone parts the ratings of equal players: `python -m benchmarks.rating_luck`."""

from itertools import combinations
from random import Random
from statistics import quantiles

from games.ledger.rating_replay import rate
from games.ledger.ratings import Career, Result

CLUBS = 400
PLAYERS = 8
AFTER = (10, 50, 200)
TABLES = (2, 3, 4)


def ratings_of_a_club(random: Random, tables: tuple[int, ...], after: int) -> list[int]:
    """Each player's rating after that many matches of their own, all finishing orders alike."""
    careers = [Career()] * PLAYERS
    reached: list[int] = []
    while len(reached) < PLAYERS:
        finish = random.sample(range(PLAYERS), random.choice(tables))
        results = [
            Result(place, place + 1, place == 0, False, 0, 0, 0, 0, 0, 0)
            for place in range(len(finish))
        ]
        rated = rate([careers[player] for player in finish], results)
        for player, career in zip(finish, rated, strict=True):
            careers[player] = career
            if career.matches == after:
                reached.append(career.rating)
    return reached


def lucky_gap(after: int, tables: tuple[int, ...] = TABLES, clubs: int = CLUBS) -> float:
    """The gap that 19 pairs of equal players in 20 stay within."""
    random = Random(1)
    gaps = [
        abs(one - other)
        for _ in range(clubs)
        for one, other in combinations(ratings_of_a_club(random, tables, after), 2)
    ]
    return quantiles(gaps, n=20)[-1]


def main() -> None:
    print("players at a table", *(f"{after:>4} matches" for after in AFTER), sep="  ")
    for tables in (TABLES, (2,), (4,)):
        gaps = (f"{lucky_gap(after, tables):12.0f}" for after in AFTER)
        print(f"{', '.join(map(str, tables)):18}", *gaps, sep="  ", flush=True)


if __name__ == "__main__":
    main()
