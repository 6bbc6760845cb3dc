"""The wide layout: a row per manche, a column per side."""

from games.transfer.sheets.cells import is_sit_out, whole
from games.transfer.sheets.drafts import DraftManche, Side, close_totalled
from games.transfer.sheets.report import shown
from games.transfer.sheets.results import Role
from games.transfer.sheets.room import Size
from games.transfer.sheets.rows import RowReader
from scoring import limits
from scoring.phrases import phrase

LOOK_EVERY = 5 * limits.MANCHES


def read_wide(reader: RowReader) -> None:
    columns, block = reader.columns, reader.columns.block
    sides = {
        column: reader.roster.side(heading, block.line, heading, reader.report)
        for column, heading in columns.scores.items()
    }
    gap = False
    latest: dict[Side, DraftManche] = {}
    for row in reader.rows:
        cells = row.cells()
        gap = gap or row.line in block.gaps
        scores = [(c, text) for c, text in cells.items() if c in sides and not is_sit_out(text)]
        manche = None
        if row.line in columns.total_rows:
            for column, text in scores:
                reader.total(row.line, columns.scores[column], text, sides[column])
            close_totalled(reader.draft, latest, [sides[column] for column, _ in scores])
        elif scores:
            place = reader.place(row.line, cells)
            marks = [reader.mark(row.line, columns.scores[c], sides[c], text) for c, text in scores]
            manche = DraftManche(place, marks, gap)
            reader.draft.manches.append(manche)
            latest.update((mark.side, manche) for mark in marks)
            gap = False
        else:
            reader.pass_over(row.line, cells)
            if whole(total := columns.cell(cells, Role.TOTAL)):
                message = phrase(
                    "This row has a total of {total} but no scores, so it is left out.",
                    total=shown(total),
                )
                reader.report.guess(row.line, columns.heading(Role.TOTAL), message)
            gap = gap or cells.keys().isdisjoint(columns.roles.values())
            continue
        if total := columns.cell(cells, Role.TOTAL):
            reader.total(row.line, columns.heading(Role.TOTAL), total, manche=manche)
        reader.report.room.need(Size.MANCHES, len(reader.draft.manches))
        if manche and len(reader.draft.manches) % LOOK_EVERY == 0 and _is_too_long(reader):
            # The sheet will be refused for it, and reading on would only make that slow.
            return


def _is_too_long(reader: RowReader) -> bool:
    """Whether nothing could part the last manches, which are more than a match may have."""
    run = reader.draft.manches[-limits.MANCHES - 1 :]
    if reader.split == "row" or reader.by_totals:
        return False
    return all(
        (manche.place, manche.sides) == (run[0].place, run[0].sides)
        and manche.place.number is None
        and not (manche.after_gap or manche.before_total)
        for manche in run
    )
