"""Numbers the tables so that those who cannot easily move need not."""

from collections.abc import Sequence

from scoring.draw.evening import Evening

Table = tuple[int, ...]


def numbered(evening: Evening, rounds: Sequence[Sequence[Table]]) -> list[list[Table]]:
    """A staying player's table is the last at which they sat. Other tables keep their order."""
    staying = evening.staying.intersection(evening.players)
    homes: dict[int, int] = {}

    def settle(tables: Sequence[Table]) -> None:
        for number, table in enumerate(tables):
            homes.update(dict.fromkeys(staying.intersection(table), number))

    for played in evening.played:
        settle(played.tables)
    result = []
    for tables in rounds:
        result.append(_in_order(tables, staying, homes))
        settle(result[-1])
    return result


def _in_order(
    tables: Sequence[Table], staying: frozenset[int], homes: dict[int, int]
) -> list[Table]:
    count = len(tables)
    wishes = [[homes[p] for p in table if homes.get(p, count) < count] for table in tables]
    holders: dict[int, int] = {}

    def grant(at: int, asked: set[int]) -> bool:
        """Gives a table a number that it wishes for, if need be by moving its holder to another."""
        for number in sorted(wishes[at], key=lambda wish: (-wishes[at].count(wish), wish)):
            if number not in asked:
                asked.add(number)
                if number not in holders or grant(holders[number], asked):
                    holders[number] = at
                    return True
        return False

    rest = [at for at in range(count) if not grant(at, set())]
    free = [number for number in range(count) if number not in holders]
    # The table of someone who sits out is kept for them, so nobody else may settle there.
    kept = set(homes.values())
    for at, natural in list(zip(rest, free, strict=True)):
        if staying.intersection(tables[at]):
            number = min(free, key=lambda n: (n in kept, abs(n - natural)))
            holders[number] = at
            free.remove(number)
            rest.remove(at)
    holders.update(zip(free, rest, strict=True))
    return [tables[holders[number]] for number in range(count)]
