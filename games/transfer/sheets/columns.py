"""A block as it is to be read: what each column holds, and which rows hold no manche."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from games.transfer.sheets.blocks import Block
from games.transfer.sheets.grids import Row, column_letters
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import Role, Scores
from games.transfer.sheets.roles.deciding import decide
from games.transfer.sheets.roles.game_column import is_ditto, is_wippen
from games.transfer.sheets.roles.headed import headed_roles
from games.transfer.sheets.roles.survey import Survey, sample_of
from games.transfer.sheets.roles.verdicts import EMPTY, Layout, Verdict, Verdicts, columns_with
from games.transfer.sheets.sums.summing_rows import SummingRows
from games.transfer.sheets.sums.wide_sums import likely_sums
from games.transfer.sheets.total_rows import find_total_rows
from scoring.phrases import counted, phrase

_CHOSEN = phrase("as chosen")
_SEARCHED_IN_FULL = 5000


@dataclass
class Columns:
    """`rows` are those of the block that are about Wippen."""

    block: Block
    layout: Layout
    verdicts: Verdicts
    total_rows: set[int]
    rows: list[Row]
    summing: SummingRows = field(default_factory=SummingRows)
    other_games: list[tuple[int, str]] = field(default_factory=list)

    @cached_property
    def roles(self) -> dict[Role, int]:
        """The first column with each role, apart from those that many may have."""
        many = (Role.SCORES, Role.LEFT_OUT)
        last_first = sorted(self.verdicts.items(), reverse=True)
        return {verdict.role: c for c, verdict in last_first if verdict.role not in many}

    @cached_property
    def scores(self) -> dict[int, str]:
        """The sides of a wide sheet, or the manches of a turned one."""
        return {column: self.title(column) for column in columns_with(self.verdicts, Role.SCORES)}

    def title(self, column: int) -> str:
        return self.block.headings.get(column) or column_letters(column)

    def heading(self, role: Role) -> str:
        return self.title(self.roles[role]) if role in self.roles else ""

    def cell(self, cells: dict[int, str], role: Role) -> str:
        return cells.get(self.roles.get(role, -1), "")

    def warn(self, report: Report) -> None:
        for column, verdict in sorted(self.verdicts.items()):
            if verdict.warning:
                report.guess(self.block.line, self.title(column), verdict.warning)
        for line, message in self.summing.warnings:
            report.guess(line, "", message)
        first = {game: line for line, game in reversed(self.other_games)}
        for game, count in Counter(game for _, game in self.other_games).items():
            message = counted(
                "{count} row of “{game}” is left out, since that is another game.",
                "{count} rows of “{game}” are left out, since that is another game.",
                count,
                game=shown(game),
            )
            report.guess(first[game], self.heading(Role.GAME), message)


def read_columns(block: Block, chosen: dict[int, Role], scores: Scores) -> Columns:
    skipped = {column for column, role in chosen.items() if role is Role.LEFT_OUT}
    total_rows = find_total_rows(block, skipped)
    given = {column: Verdict(role, _CHOSEN, chosen=True) for column, role in chosen.items()}
    columns, has_sums = _decided(block, block.rows, total_rows, given, scores)
    if Role.GAME in columns.roles:
        rows, other_games = _of_wippen(columns)
        if other_games:
            given[columns.roles[Role.GAME]] = columns.verdicts[columns.roles[Role.GAME]]
            columns, has_sums = _decided(block, rows, total_rows, given, scores)
            columns.other_games = other_games
    if has_sums or len(columns.rows) <= _SEARCHED_IN_FULL:
        columns.summing.find(columns.rows, total_rows, columns.layout, columns.verdicts, scores)
        columns.total_rows = total_rows | columns.summing.totals
        columns.rows = _without(columns.rows, columns.summing.passed_over)
    return columns


def _decided(
    block: Block, rows: list[Row], total_rows: set[int], given: Verdicts, scores: Scores
) -> tuple[Columns, bool]:
    """Also says whether the sample has rows that look like sums, which are kept out of it."""
    plain = _without(rows, total_rows)
    sample = sample_of(plain)
    sums = likely_sums(sample)
    headings = {
        column: text
        for column, text in block.headings.items()
        if column not in given or given[column].role is not Role.LEFT_OUT
    }
    survey = Survey(headings, plain, [row for row in sample if row.line not in sums])
    layout, verdicts = decide(survey, headed_roles(survey, given) | given, scores)
    verdicts = dict.fromkeys(block.filled, EMPTY) | verdicts
    return Columns(block, layout, verdicts, total_rows, rows), bool(sums)


def _without(rows: list[Row], lines: set[int]) -> list[Row]:
    return [row for row in rows if row.line not in lines] if lines else rows


def _of_wippen(columns: Columns) -> tuple[list[Row], list[tuple[int, str]]]:
    """An empty cell, or `idem`, is the same game as above it."""
    rows, others, other = [], [], ""
    for row in columns.rows:
        game = columns.cell(row.cells(), Role.GAME)
        if game and not is_ditto(game) and row.line not in columns.total_rows:
            other = "" if is_wippen(game) else game
        if other:
            others.append((row.line, other))
            # The rows below may still take their date from this one.
            if date := columns.cell(row.cells(), Role.DATE):
                rows.append(Row(row.line, (columns.roles[Role.DATE],), (date,)))
        else:
            rows.append(row)
    return rows, others
