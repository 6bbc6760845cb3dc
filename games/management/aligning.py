"""A table of players in a terminal."""

from collections.abc import Sequence


def aligned(rows: Sequence[tuple[Sequence[str], str]]) -> str:
    """The name comes last, so that no script's width can put the figures out of line."""
    columns = zip(*(cells for cells, _name in rows), strict=True)
    widths = [max(map(len, column)) for column in columns]
    return "\n".join("  ".join([*map(str.rjust, cells, widths), name]) for cells, name in rows)
