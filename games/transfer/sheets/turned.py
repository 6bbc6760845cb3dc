"""The turned layout: a row per side, a column per manche."""

from games.transfer.sheets.cells import is_sit_out
from games.transfer.sheets.drafts import DraftManche, Place, Side
from games.transfer.sheets.report import shown
from games.transfer.sheets.results import Role
from games.transfer.sheets.rows import RowReader
from games.transfer.sheets.splitting import EMPTY_ROWS
from scoring.names import side_name
from scoring.phrases import phrase


def read_turned(reader: RowReader) -> None:
    columns = reader.columns
    matches: dict[Place, dict[int, DraftManche]] = {}
    manches: dict[int, DraftManche] = {}
    seen: set[Side] = set()
    gap = False
    for row in reader.rows:
        cells = row.cells()
        gap = gap or row.line in columns.block.gaps
        scores = [(c, t) for c, t in cells.items() if c in columns.scores and not is_sit_out(t)]
        if row.line in columns.total_rows:
            for column, text in scores:
                reader.total(row.line, columns.scores[column], text, manche=manches.get(column))
            continue
        if not scores:
            reader.pass_over(row.line, cells)
            continue
        side = reader.side(row.line, cells)
        if gap and reader.split == "blank":
            _add(reader, matches)
            matches, seen = {}, set()
        elif gap and len(seen) > 1:
            reader.report.guess(row.line, "", EMPTY_ROWS)
        if side in seen:
            message = phrase(
                "{name} comes twice. If each row holds one score, choose the column that holds "
                "the points, or head it “points”.",
                name=shown(side_name(side)),
            )
            reader.report.error(row.line, columns.heading(Role.PLAYER), message)
            return
        seen.add(side)
        place = reader.place(row.line, cells)._replace(number=None)
        manches = matches.setdefault(place._replace(when=place.day), {})
        for column, text in scores:
            manche = manches.setdefault(column, DraftManche(place, [], gap and not manches))
            manche.marks.append(reader.mark(row.line, columns.scores[column], side, text))
        reader.total(row.line, columns.heading(Role.TOTAL), columns.cell(cells, Role.TOTAL), side)
        gap = False
    _add(reader, matches)


def _add(reader: RowReader, matches: dict[Place, dict[int, DraftManche]]) -> None:
    reader.draft.manches += [match[c] for match in matches.values() for c in sorted(match)]
