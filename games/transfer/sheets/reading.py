"""From a file to judged matches."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from games.transfer.sheets import summaries
from games.transfer.sheets.choices import Choices
from games.transfer.sheets.date_order import Calendar
from games.transfer.sheets.exported import Exported, exported_header
from games.transfer.sheets.files import open_grids
from games.transfer.sheets.grids import Grid
from games.transfer.sheets.notebook import Notebook
from games.transfer.sheets.report import Report, UnreadableError, shown
from games.transfer.sheets.results import ReadSheet, SheetMatch, SheetOptions
from games.transfer.sheets.room import Room
from games.transfer.sheets.roster import Roster
from games.transfer.sheets.tops import MOST_TOPS
from scoring.names import fold, tidy
from scoring.phrases import Phrase, phrase

_NO_LAYOUT = phrase("no known layout")
_GUESS_ALL = SheetOptions()
_NO_SCORES = phrase("There are no scores in this sheet.")


def read_sheet(
    data: bytes | str, options: SheetOptions = _GUESS_ALL, room: Room | None = None
) -> ReadSheet:
    """Reads a CSV, TSV or XLSX file, or pasted cells. What is wrong comes back as a problem.

    Only a file that is past its `room` raises an error.
    """
    room = room or Room()
    try:
        grids = [grid for grid in open_grids(data, room) if grid.rows]
    except UnreadableError as error:
        return ReadSheet((), (error.problem,), _NO_LAYOUT, (), (), (), options)
    report, roster = Report(room=room), Roster()
    choices = Choices(options)
    parts = [
        _part(grid, choices, report.within(grid.name, position), options)
        for position, grid in enumerate(grids)
        if not grid.name or fold(grid.name) not in choices.ignored
    ]
    columns = tuple({fold(text): tidy(text) for part in parts for text in part.headings}.values())
    worksheets = tuple(grid.name for grid in grids if grid.name)
    scored = [part for part in parts if part.layouts]
    _explain_unscored(parts, report)
    _check_ignore(options.ignore, (*columns, *worksheets), report)
    notebooks = [part for part in parts if isinstance(part, Notebook)]
    choices.report_unused(columns if notebooks else (), report)
    calendar = Calendar((cell for part in scored for cell in part.date_cells()), options.dates)
    matches = _read_parts(scored, calendar, roster, options)
    scored = [part for part in scored if part.layouts]
    if not matches and not report.errors:
        report.error(1, "", _NO_SCORES)
    scores = {part.scores for part in scored if part.scores != "auto"} or {"each"}
    guesses = replace(options, dates=calendar.order)
    if scored and len(scores) == 1:
        guesses = replace(guesses, scores=scores.pop())
    layout = _layout(scored)
    tops = tuple(islice((top for part in notebooks for top in part.tops), MOST_TOPS))
    shape = next((part.shape for part in sorted(notebooks, key=lambda part: not part.layouts)), "")
    return ReadSheet(
        matches,
        report.problems(),
        layout,
        roster.players,
        columns,
        worksheets,
        guesses,
        tops,
        shape,
    )


def _part(
    grid: Grid, choices: Choices, report: Report, options: SheetOptions
) -> Notebook | Exported:
    if header := exported_header(grid):
        return Exported(grid, header, choices.ignored, report)
    return Notebook(grid, choices, report, options.scores)


def _read_parts(
    parts: Sequence[Notebook | Exported], calendar: Calendar, roster: Roster, options: SheetOptions
) -> tuple[SheetMatch, ...]:
    """A worksheet that may be a summary waits until the others have been read."""
    waiting = {
        index: (part, tried)
        for index, part in enumerate(parts)
        if len(parts) > 1
        and isinstance(part, Notebook)
        and not part.is_insisted_on
        and len(part.grid.rows) <= summaries.MOST_ROWS
        and not summaries.holds_manches(tried := part.try_out(calendar, options))
    }
    read = {
        i: part.read(calendar, roster, options) for i, part in enumerate(parts) if i not in waiting
    }
    if waiting:
        tried_out = {index: tried for index, (_, tried) in waiting.items()}
        grids = {index: part.grid for index, (part, _) in waiting.items()}
        found = summaries.find_summaries(grids, read | tried_out)
        for index, (part, _) in waiting.items():
            if index in found:
                part.leave_out_as_summary()
            else:
                read[index] = part.read(calendar, roster, options)
    return tuple(match for index in sorted(read) for match in read[index])


def _explain_unscored(parts: Sequence[Notebook | Exported], report: Report) -> None:
    unscored = [part for part in parts if isinstance(part, Notebook) and not part.layouts]
    if report.errors:
        return
    for part in unscored:
        if len(unscored) == len(parts):
            part.explain_no_scores()
        else:
            message = phrase("It has no header with scores under it, so it is left out.")
            part.report.guess(1, "", message)


def _check_ignore(ignore: Sequence[str], names: Sequence[str], report: Report) -> None:
    known = set(map(fold, names))
    for name in ignore:
        if fold(name) not in known and names:
            message = phrase(
                "There is no column “{name}” to ignore. The choice is between {names}.",
                name=shown(name),
                names=tuple(map(shown, names[:50])),
            )
            report.error(1, "", message)


def _layout(parts: Sequence[Notebook | Exported]) -> Phrase:
    layouts = {layout.text: layout for part in parts for layout in part.layouts}
    if len(layouts) > 1:
        return phrase("several layouts: {layouts}", layouts=tuple(layouts.values()))
    return next(iter(layouts.values()), _NO_LAYOUT)
