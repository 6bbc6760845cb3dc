"""Decides which of the rows that add up are totals, and not chance."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from games.transfer.sheets.grids import Row
from games.transfer.sheets.report import shown
from games.transfer.sheets.results import Scores
from games.transfer.sheets.roles.verdicts import Layout, Verdicts
from games.transfer.sheets.sums.labels import TWO_MANCHES, RowSum
from games.transfer.sheets.sums.named_sums import sum_of_table, sums_of_manches, sums_of_players
from games.transfer.sheets.sums.wide_sums import wide_sums
from scoring.names import fold
from scoring.phrases import Phrase, phrase

_UNLABELLED = phrase(
    "Rows such as this one add up those above them, so they are read as totals. If they are "
    "manches, choose that a row holds one manche.",
    option=("scores", "each"),
)


@dataclass
class SummingRows:
    """The lines of the `totals`, and of rows that sum up one manche and are `passed_over`."""

    totals: set[int] = field(default_factory=set)
    passed_over: set[int] = field(default_factory=set)
    warnings: list[tuple[int, Phrase]] = field(default_factory=list)

    def find(
        self,
        rows: list[Row],
        labelled: Container[int],
        layout: Layout,
        verdicts: Verdicts,
        scores: Scores,
    ) -> None:
        rows = [row for row in rows if row.line not in labelled]
        if layout is Layout.WIDE:
            self._wide(list(wide_sums(rows, verdicts)), scores)
        elif layout is Layout.LONG:
            self._labelled(sums_of_players(rows, verdicts))
            if scores != "totals":
                self._names(sums_of_manches(rows, verdicts))
        elif layout is Layout.TURNED and scores != "totals":
            self._names(sum_of_table(rows, verdicts))

    def _wide(self, sums: list[RowSum], scores: Scores) -> None:
        """With no label, a sum only counts where most rows that are as large are sums too."""
        self._labelled(row for row in sums if row.label)
        large = [row for row in sums if not row.label]
        found = [row for row in large if row.parts > 1]
        least = min((row.size for row in found), default=0)
        if scores == "auto" and 2 * len(found) > sum(row.size >= least for row in large):
            self.totals.update(row.line for row in found)
            self.warnings.append((found[0].line, _UNLABELLED))

    def _labelled(self, sums: Iterable[RowSum]) -> None:
        """A label that mostly adds up is a total everywhere, so that a wrong sum is reported."""
        for rows in _by_label(sums):
            proven = any(row.parts > 1 or (row.parts and row.size >= TWO_MANCHES) for row in rows)
            if proven and 2 * sum(row.parts > 0 for row in rows) >= len(rows):
                self.totals.update(row.line for row in rows)

    def _names(self, sums: Iterable[RowSum]) -> None:
        for rows in _by_label(sums):
            if all(row.parts > 1 for row in rows) and sum(row.size for row in rows) >= TWO_MANCHES:
                self.passed_over.update(row.line for row in rows)
                message = phrase(
                    "“{name}” adds up the rows above it, so it is read as no player.",
                    name=shown(rows[0].label),
                )
                self.warnings.append((rows[0].line, message))


def _by_label(sums: Iterable[RowSum]) -> Iterable[list[RowSum]]:
    rows = defaultdict(list)
    for row in sums:
        rows[fold(row.label)].append(row)
    return rows.values()
