"""How many tables a round has, and how many entrants sit at each."""

from scoring.draw.evening import Evening, Sides
from scoring.seating import MIN_PLAYERS


def most_at_a_table(evening: Evening) -> int:
    return evening.table // 2 if evening.sides is Sides.FIXED_PAIRS else evening.table


def fewest_at_a_table(evening: Evening) -> int:
    full = most_at_a_table(evening)
    return full if evening.sit_out or evening.has_partners else max(full - 1, MIN_PLAYERS)


def table_sizes(evening: Evening) -> tuple[int, ...]:
    """The full tables and then the short ones. Whoever is left over sits out."""
    entrants, full = len(evening.entrants), most_at_a_table(evening)
    tables = -(-entrants // full)
    if tables * fewest_at_a_table(evening) > entrants:
        return (full,) * (entrants // full)
    short = tables * full - entrants
    return (full,) * (tables - short) + (full - 1,) * short
