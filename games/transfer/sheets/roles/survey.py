"""The cells on which the roles are decided: counted in full, and compared in a sample."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from games.transfer.sheets.cells import UNCALCULATED, is_fault, is_sit_out, number, whole
from games.transfer.sheets.dates import day_of, read_date
from games.transfer.sheets.grids import Row, column_letters
from games.transfer.sheets.results import Role
from scoring.names import fold

_STRETCHES, _STRETCH = 4, 50
_APART = 8
_HUGE = 10**9


def sample_of(rows: Sequence[Row]) -> Sequence[Row]:
    """Stretches from the first row to the last, since a counter only shows among neighbours."""
    if len(rows) <= _STRETCHES * _STRETCH:
        return rows
    starts = (n * (len(rows) - _STRETCH) // (_STRETCHES - 1) for n in range(_STRETCHES))
    return [row for start in starts for row in rows[start : start + _STRETCH]]


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


class Survey:
    """`cells` counts each column's texts. The methods give one value for each sampled row."""

    def __init__(self, headings: dict[int, str], rows: Iterable[Row], sample: Sequence[Row]):
        self.headings = headings
        self.cells: dict[int, Counter[str]] = defaultdict(Counter)
        self.not_available: set[int] = set()
        filled = chain.from_iterable(zip(row.columns, row.texts, strict=True) for row in rows)
        for (column, text), count in Counter(filled).items():
            if not is_sit_out(text):
                self.cells[column][text] = count
            elif len(text) > 1:
                self.not_available.add(column)
        self.filled = sorted(self.cells)
        self.lines = [row.line for row in sample]
        self.rows = [
            {column: text for column, text in row.cells().items() if not is_sit_out(text)}
            for row in sample
        ]
        self._numbers: dict[int, list[int | None]] = {}

    def heading(self, column: int) -> str:
        return self.headings.get(column, "")

    def texts(self, column: int) -> list[str]:
        return [row.get(column, "") for row in self.rows]

    def names(self, column: int) -> list[str]:
        return [fold(text) for text in self.texts(column)]

    def numbers(self, column: int) -> list[int | None]:
        if column not in self._numbers:
            self._numbers[column] = [
                value and min(value, _HUGE) for value in map(whole, self.texts(column))
            ]
        return self._numbers[column]

    def repeated(self, columns: Sequence[int]) -> list[tuple[str, ...]]:
        """These columns' cells, where an empty one is the same as above it."""
        above, found = ("",) * len(columns), []
        for row in self.rows:
            above = tuple(row.get(c, text) for c, text in zip(columns, above, strict=True))
            found.append(above)
        return found

    def days(self, columns: Sequence[int]) -> list[object]:
        """The day that these columns give, whatever the time."""
        dates = [" ".join(texts) for texts in self.repeated(columns)]
        days = {text: [when and day_of(when) for when in read_date(text)] for text in set(dates)}
        return [tuple(days[text]) for text in dates]

    def is_apart(self, above: int, row: int) -> bool:
        """Whether the sample skips rows so near these two that a manche may be cut short."""
        above, row = max(0, above - _APART), min(row + _APART, len(self.lines) - 1)
        return self.lines[row] - self.lines[above] > 2 * (row - above) + _APART

    def option(self, column: int, role: Role) -> tuple[str, str]:
        """The choice that would give a column another role, as a message carries it."""
        return "column", f"{column_letters(column)}:{column_letters(column)}={role}"

    def fullest(self, columns: Iterable[int], most: int) -> list[int]:
        return sorted(sorted(columns, key=lambda column: -self.cells[column].total())[:most])

    @cached_property
    def numeric(self) -> set[int]:
        return {column for column in self.filled if _holds_scores(self.cells[column])}

    def filled_alike(self, one: int, other: int) -> bool:
        """Whether two columns are filled in the same rows, but for a few slips."""
        rows = [row for row in self.rows if one in row or other in row]
        return sum(one not in row or other not in row for row in rows) <= len(rows) // 4


def _holds_scores(cells: Counter[str]) -> bool:
    """A tie goes to scores: an error is better than a player who is left out."""
    numbers = sum(
        n for text, n in cells.items() if number(text) is not None or text == UNCALCULATED
    )
    faults = sum(n for text, n in cells.items() if is_fault(text) and text != UNCALCULATED)
    return 2 * numbers >= cells.total() - faults
