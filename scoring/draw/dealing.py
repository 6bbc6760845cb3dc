"""Turns each table so that dealing first goes round."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from scoring.draw.evening import Round
from scoring.draw.lots import Lots
from scoring.draw.numbering import Table


def with_dealers_last(
    played: Sequence[Round], rounds: Sequence[Sequence[Table]], lots: Lots
) -> list[tuple[Table, ...]]:
    """No other choice of dealers at these tables is more even.

    Tables are added one by one. Each deal goes to whoever has dealt least among those it can reach:
    a player at that table, or one who takes over another deal from such a player, and so on.
    """
    turns = Counter(table[-1] for earlier in played for table in earlier.tables if table)
    tables = [table for tables in rounds for table in tables]
    deals_at: defaultdict[int, list[int]] = defaultdict(list)
    for at, table in enumerate(tables):
        reached = lots.shuffled(table)
        takes_over: dict[int, tuple[int, int]] = {}
        for giver in reached:
            for other_at in deals_at[giver]:
                for taker in tables[other_at]:
                    if taker not in takes_over and taker not in table:
                        takes_over[taker] = other_at, giver
                        reached.append(taker)
        dealer = min(reached, key=turns.__getitem__)
        turns[dealer] += 1
        while dealer in takes_over:
            other_at, giver = takes_over[dealer]
            deals_at[giver].remove(other_at)
            deals_at[dealer].append(other_at)
            dealer = giver
        deals_at[dealer].append(at)
    dealers = {at: dealer for dealer, its_tables in deals_at.items() for at in its_tables}
    turned = (_ending_with(dealers[at], table) for at, table in enumerate(tables))
    return [tuple(next(turned) for _ in tables) for tables in rounds]


def _ending_with(dealer: int, table: Table) -> Table:
    after = table.index(dealer) + 1
    return table[after:] + table[:after]
