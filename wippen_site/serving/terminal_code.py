"""A QR code for the terminal, black on white whatever the terminal's own colours."""

import os
import sys
from itertools import zip_longest

import segno

# Themes change the first 16 of the 256 colours, and leave this black and white alone.
BLACK_ON_WHITE, ON_BLACK = "\033[38;5;16;48;5;231m", "\033[48;5;16m"
RESET = "\033[0m"
BORDER = 2


def print_code(url: str) -> None:
    if sys.platform == "win32":
        # Running any command makes the Windows console obey colour codes from then on.
        os.system("")
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=BORDER)]
    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    for line in _in_blocks(rows) if has_blocks else _in_spaces(rows):
        print(BLACK_ON_WHITE + line + RESET)


def _in_blocks(rows: list[list[int]]) -> list[str]:
    """Two rows to a line."""
    return [
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip_longest(upper, lower, fillvalue=0))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0])
    ]


def _in_spaces(rows: list[list[int]]) -> list[str]:
    return ["".join(f"{ON_BLACK if dark else BLACK_ON_WHITE}  " for dark in row) for row in rows]
