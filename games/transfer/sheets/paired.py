"""The paired layout: a row per manche, with each side's name and score in cells of their own."""

from collections import defaultdict
from collections.abc import Hashable

from games.transfer.sheets.cells import is_sit_out
from games.transfer.sheets.drafts import DraftManche, Mark
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.verdicts import Verdicts, columns_with
from games.transfer.sheets.rows import RowReader
from scoring.phrases import phrase


def seats_of(verdicts: Verdicts) -> list[tuple[list[int], int]]:
    """Each side's columns of names, and its column of points. Empty if they do not pair up."""
    names = columns_with(verdicts, Role.PLAYER) + columns_with(verdicts, Role.OPPONENT)
    points = columns_with(verdicts, Role.POINTS) + columns_with(verdicts, Role.OPPONENT_POINTS)
    if len(points) < 2 or not names or len(names) % len(points):
        return []
    size = len(names) // len(points)
    return [(names[n * size : (n + 1) * size], column) for n, column in enumerate(points)]


def read_paired(reader: RowReader) -> None:
    columns, seats = reader.columns, seats_of(reader.columns.verdicts)
    manches: list[DraftManche] = []
    gap = False
    for row in reader.rows:
        cells = row.cells()
        gap = gap or row.line in columns.block.gaps
        if row.line in columns.total_rows:
            for manche in manches[-1:]:
                manche.before_total = True
        elif marks := _marks(reader, seats, row.line, cells):
            manches.append(DraftManche(reader.place(row.line, cells), marks, gap))
            total = columns.cell(cells, Role.TOTAL)
            reader.total(row.line, columns.heading(Role.TOTAL), total, manche=manches[-1])
            gap = False
        else:
            reader.pass_over(row.line, cells)
    reader.draft.manches += _once_each(manches, reader)


def _marks(
    reader: RowReader, seats: list[tuple[list[int], int]], line: int, cells: dict[int, str]
) -> list[Mark]:
    marks = []
    for names, points in seats:
        if not is_sit_out(text := cells.get(points, "")):
            named = [column for column in names if not is_sit_out(cells.get(column, ""))]
            side = reader.side_in(line, cells, named or names[:1])
            marks.append(reader.mark(line, reader.columns.title(points), side, text))
    return marks


def _once_each(manches: list[DraftManche], reader: RowReader) -> list[DraftManche]:
    """Some sheets give every manche twice: once for each player, with the other as opponent."""
    waiting: dict[Hashable, int] = defaultdict(int)
    kept, mirrors = [], []
    for manche in manches:
        place = manche.place
        scores = tuple((mark.side, mark.written) for mark in manche.marks)
        if waiting[place, scores[::-1]]:
            waiting[place, scores[::-1]] -= 1
            mirrors.append(manche)
        else:
            waiting[place, scores] += 1
            kept.append(manche)
    if 3 * len(mirrors) <= 2 * len(kept):
        return manches
    message = phrase(
        "Rows such as this one repeat another from the opponent's side, so they count once."
    )
    reader.report.guess(mirrors[0].line, reader.columns.heading(Role.OPPONENT), message)
    return kept
