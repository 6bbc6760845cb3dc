"""Says in one error why a block's columns cannot be read, where each row would give its own."""

from collections.abc import Sequence

from games.transfer.sheets.columns import Columns
from games.transfer.sheets.grids import Grid
from games.transfer.sheets.headings import role_of
from games.transfer.sheets.paired import seats_of
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.verdicts import Layout, columns_with
from scoring.phrases import Phrase, phrase

_SINGLE = (Role.DATE, Role.MATCH, Role.TABLE, Role.MANCHE, Role.TOTAL, Role.GAME)


def misfit_of(columns: Columns) -> Phrase | None:
    verdicts = columns.verdicts
    for role in _SINGLE if columns.layout is Layout.PAIRED else (*_SINGLE, Role.POINTS):
        same = columns_with(verdicts, role)
        if len(same) > 1 and (role is not Role.POINTS or columns.layout is Layout.LONG):
            return phrase(
                "The columns {names} have the same role, which only one can have.",
                names=tuple(shown(columns.title(column)) for column in same[:10]),
            )
    if columns.layout is Layout.PAIRED and not seats_of(verdicts):
        return phrase("Each column of names needs a column of points. Choose which they are.")
    if columns.layout is Layout.TURNED and Role.POINTS in columns.roles:
        return phrase("Beside a column of names, choose either points or a column per manche.")
    if columns.layout is not Layout.WIDE:
        return None
    if Role.POINTS in columns.roles:
        return _no_names(columns.heading(Role.POINTS))
    if len(columns.scores) == 1 and len(columns.rows) > 1:
        return phrase(
            "Only “{column}” holds scores. It takes a column for each player, or one with the "
            "players' names.",
            column=shown(*columns.scores.values()),
        )
    return None


def explain_no_scores(grid: Grid, blocks: Sequence[Columns], report: Report) -> None:
    for columns in blocks:
        if columns.layout is Layout.WIDE and (cause := _lone_points(columns)):
            report.error(columns.block.line, "", cause)
            return
    for columns in blocks:
        columns.warn(report)
    if any(columns.roles.keys() >= {Role.PLAYER, Role.TOTAL} for columns in blocks):
        message = phrase(
            "There are only totals under this header. To read them, choose that a row holds "
            "the totals of a whole match.",
            option=("scores", "totals"),
        )
        report.error(blocks[0].block.line, "", message)
    elif blocks:
        message = phrase("There are no scores under this header.")
        report.error(blocks[0].block.line, "", message)
    elif all(len(row.texts) == 1 for row in grid.rows):
        message = phrase(
            "There is only one column. Part the cells with commas, semicolons or tabs."
        )
        report.error(grid.rows[0].line, "", message)
    else:
        message = phrase(
            "There is no header. Above the scores, put a row with the players' names, or "
            "with the headings “player” and “points”."
        )
        report.error(grid.rows[0].line, "", message)


def _lone_points(columns: Columns) -> Phrase | None:
    """The cause, if a block without players has a column of points."""
    headings = columns.block.headings
    points = [text for text in headings.values() if role_of(text) is Role.POINTS]
    return _no_names(points[0]) if points and columns.rows else None


def _no_names(points: str) -> Phrase:
    return phrase(
        "Nothing says whose points are in “{column}”. Add a column with the players' names, or "
        "give each player a column.",
        column=shown(points),
    )
