"""Reads a worksheet that someone kept by hand, with all the guesses that this takes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from games.transfer.sheets.blocks import find_blocks
from games.transfer.sheets.choices import Choices
from games.transfer.sheets.columns import Columns, read_columns
from games.transfer.sheets.date_order import Calendar, DateCell
from games.transfer.sheets.grids import ROW_TOO_LONG, Grid, Row
from games.transfer.sheets.headings import role_of
from games.transfer.sheets.judging import is_sound, judge_drafts
from games.transfer.sheets.long import read_long
from games.transfer.sheets.match_totals import suggest_totals
from games.transfer.sheets.misfits import explain_no_scores, misfit_of
from games.transfer.sheets.paired import read_paired
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import Role, Scores, SheetMatch, SheetOptions, Top
from games.transfer.sheets.roles.survey import sample_of
from games.transfer.sheets.roles.verdicts import Layout, Verdict
from games.transfer.sheets.room import Size
from games.transfer.sheets.roster import Roster
from games.transfer.sheets.rows import RowReader
from games.transfer.sheets.running import settle_scores
from games.transfer.sheets.splitting import split_matches
from games.transfer.sheets.tops import MOST_ROWS, MOST_TOPS, top_of
from games.transfer.sheets.totals import check_totals
from games.transfer.sheets.turned import read_turned
from games.transfer.sheets.wide import read_wide
from games.transfer.sheets.years import check_years
from scoring import limits
from scoring.phrases import Phrase, phrase

_READERS = {
    Layout.WIDE: read_wide,
    Layout.LONG: read_long,
    Layout.TURNED: read_turned,
    Layout.PAIRED: read_paired,
}
_LAYOUTS = {
    Layout.WIDE: phrase("a row per manche and a column per player"),
    Layout.LONG: phrase("a row per score"),
    Layout.TURNED: phrase("a row per player and a column per manche"),
    Layout.PAIRED: phrase("a row per manche, with its names and scores"),
}

_LAYOUTS_OF_TOTALS = {
    Layout.WIDE: phrase("a row per match and a column per player"),
    Layout.LONG: phrase("a row per total"),
    Layout.TURNED: phrase("a row per player and a column per match"),
    Layout.PAIRED: phrase("a row per match, with its names and totals"),
}


_SUMMARY = Verdict(Role.LEFT_OUT, phrase("sums up the other worksheets"))


class Notebook:
    def __init__(self, grid: Grid, choices: Choices, report: Report, scores: Scores) -> None:
        self.grid, self.report = grid, report
        self.scores: Scores = "auto"
        self._by_totals = scores == "totals"
        blocks = find_blocks(grid.rows) if self._rows_fit() else []
        report.room.need(Size.MATCHES, sum(len(block.rows) > 0 for block in blocks))
        self._all = [read_columns(block, choices.within(block, report), scores) for block in blocks]
        self._is_overruled = scores != "auto" or any(
            verdict.chosen for columns in self._all[:1] for verdict in columns.verdicts.values()
        )
        self._sample = list(sample_of(blocks[0].rows)) if blocks and self._is_overruled else []
        self._scored: list[Columns] = []
        for columns in self._all:
            if misfit := misfit_of(columns):
                report.error(columns.block.line, "", misfit)
            elif columns.layout in (Layout.LONG, Layout.PAIRED) or columns.scores:
                self._scored.append(columns)

    @property
    def headings(self) -> list[str]:
        return [text for columns in self._all for text in columns.block.headings.values()]

    @property
    def layouts(self) -> list[Phrase]:
        """Empty if the worksheet holds no scores."""
        words = _LAYOUTS_OF_TOTALS if self._by_totals else _LAYOUTS
        return [words[columns.layout] for columns in self._scored]

    @property
    def tops(self) -> list[Top]:
        return [top_of(columns, self.grid.name) for columns in self._all[:MOST_TOPS]]

    @property
    def shape(self) -> str:
        if not self._all:
            return ""
        plain = self._all[0]
        block = plain.block
        if self._is_overruled:
            plain = read_columns(replace(block, rows=self._sample), {}, "auto")
        headed = set(map(role_of, block.headings.values())) & {Role.MATCH, Role.TABLE, Role.MANCHE}
        places = sorted(role for role in plain.roles if role in headed or role is Role.DATE)
        return f"{plain.layout}:{','.join(places)}"

    @property
    def is_insisted_on(self) -> bool:
        """Whether the user chose a column to be read, which no guess may then leave out."""
        verdicts = (verdict for columns in self._all for verdict in columns.verdicts.values())
        return any(v.chosen and v.role in (Role.SCORES, Role.POINTS) for v in verdicts)

    def leave_out_as_summary(self) -> None:
        message = phrase("It only sums up the other worksheets, so it is left out.")
        self.report.guess(self._all[0].block.line, "", message)
        self._scored = []
        for columns in self._all:
            columns.verdicts = dict.fromkeys(columns.verdicts, _SUMMARY)

    def date_cells(self) -> Iterator[DateCell]:
        for columns in self._scored:
            if heading := columns.heading(Role.DATE):
                column, above = columns.roles[Role.DATE], ""
                for row in columns.rows:
                    text = row.cell(column)
                    if text and text != above and row.line not in columns.total_rows:
                        above = text
                        yield DateCell(text, row.line, heading, self.grid.epoch, self.report)

    def explain_no_scores(self) -> None:
        explain_no_scores(self.grid, self._all, self.report)

    def read(self, calendar: Calendar, roster: Roster, options: SheetOptions) -> list[SheetMatch]:
        """Only once: rows are let go as they are read, so that a long sheet is not held twice."""
        self.grid.rows.clear()
        return self._read(calendar, roster, options, self.report, _spend_rows)

    def try_out(self, calendar: Calendar, options: SheetOptions) -> list[SheetMatch]:
        """The matches, with no name noted and no problem reported."""
        return self._read(calendar, Roster(), options, Report(), lambda columns: columns.rows)

    def _read(
        self,
        calendar: Calendar,
        roster: Roster,
        options: SheetOptions,
        report: Report,
        rows_of: Callable[[Columns], Iterable[Row]],
    ) -> list[SheetMatch]:
        errors = report.errors
        for columns in self._all:
            if columns is not self._all[0]:
                names = tuple(map(shown, list(columns.block.headings.values())[:10]))
                message = phrase("This row is read as a new header: {names}.", names=names)
                report.guess(columns.block.line, "", message)
            columns.warn(report)
        for line in self.grid.run_ons:
            message = phrase(
                "A quoted cell runs on over lines that look like scores, and these are left "
                "out. Look for a stray quote."
            )
            report.guess(line, "", message)
        drafts, totals = [], []
        split = "row" if self._by_totals else options.split
        for columns in self._scored:
            reader = RowReader(columns, rows_of(columns), options, calendar, roster, report)
            _READERS[columns.layout](reader)
            roster.seat(reader.draft, report)
            drafts += split_matches(reader.draft.manches, columns, split, report)
            totals += reader.draft.totals
            reader.draft.manches.clear()
        report.room.take(Size.MATCHES, len(drafts))
        report.room.take(Size.MANCHES, 0 if self._by_totals else sum(map(len, drafts)))
        check_years(drafts, self._scored[0].heading(Role.DATE), report)
        self.scores = settle_scores(drafts, options.scores, report)
        if options.scores == "auto":
            suggest_totals(drafts, self.scores, report)
        sound = [draft for draft in drafts if is_sound(draft, report, by_totals=self._by_totals)]
        if report.errors == errors:
            check_totals(totals, drafts, report)
        matches = judge_drafts(sound, report, by_totals=self._by_totals)
        if undated := next((match for match in matches if match.record.played is None), None):
            message = phrase("Matches without a date, like this one, come before all dated ones.")
            report.guess(undated.line, "", message)
        return matches

    def _rows_fit(self) -> bool:
        for row in self.grid.rows:
            if sum(map(len, row.texts)) > limits.LINE:
                self.report.too_large(row.line, "", ROW_TOO_LONG)
                return False
        return True


def _spend_rows(columns: Columns) -> Iterator[Row]:
    """The block keeps those that the preview shows."""
    rows, columns.rows = columns.rows[::-1], []
    columns.block.rows = columns.block.rows[:MOST_ROWS]
    while rows:
        yield rows.pop()
