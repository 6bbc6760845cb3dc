"""Reads the site's own sheet back, with no guesses."""

from collections.abc import Container, Iterator
from datetime import date

from games.downloads.escaping import restore, split_partners
from games.transfer.sheets.cells import whole, whole_total
from games.transfer.sheets.date_order import Calendar, DateCell
from games.transfer.sheets.exported_facts import (
    BadCellError,
    exact_date,
    read_facts,
    read_seats,
    unexpected,
)
from games.transfer.sheets.grids import Grid, Row
from games.transfer.sheets.judging import bare_manches, judge_record
from games.transfer.sheets.report import Report
from games.transfer.sheets.results import Scores, SheetMatch, SheetOptions
from games.transfer.sheets.roster import Roster
from games.transfer.sheets.rows import label, not_a_score, not_a_total
from scoring import limits
from scoring.entries import Record
from scoring.names import fold
from scoring.phrases import phrase
from scoring.seating import Seating

_REQUIRED = frozenset(("match", "manche", "player", "points", "side", "seats", "status"))
_Line = tuple[int, dict[str, str]]


def _heading(text: str) -> str:
    return fold(text.replace("_", " "))


def exported_header(grid: Grid) -> Row | None:
    return next((row for row in grid.rows[:20] if set(map(_heading, row.texts)) >= _REQUIRED), None)


class Exported:
    scores: Scores = "each"

    def __init__(self, grid: Grid, header: Row, ignored: Container[str], report: Report) -> None:
        self.grid, self.report = grid, report
        self.layouts = [phrase("an export from Wippen")]
        self.headings = [text for text in header.texts if _heading(text) not in _REQUIRED]
        self._names = {
            column: _heading(text)
            for column, text in header.cells().items()
            if _heading(text) in _REQUIRED or fold(text) not in ignored
        }
        self._matches: dict[str, list[Row]] = {}
        for row in grid.rows:
            if row.line > header.line and row.texts != header.texts:
                self._file(row)

    def date_cells(self) -> Iterator[DateCell]:
        """Only dates that someone has changed: the others are known exactly."""
        for rows in self._matches.values():
            line, cells = self._first(rows)
            if "date" in cells and not exact_date(cells):
                yield DateCell(cells["date"], line, "date", self.grid.epoch, self.report)

    def read(self, calendar: Calendar, roster: Roster, _: SheetOptions) -> list[SheetMatch]:
        matches = []
        for rows in self._matches.values():
            try:
                if match := self._match(rows, calendar, roster):
                    matches.append(match)
            except BadCellError as bad:
                self.report.add(bad.problem, bad.column)
        return matches

    def _file(self, row: Row) -> None:
        cells = self._named(row)
        seated = whole(cells.get("side", "")) is not None or "seats" in cells
        if "status" in cells or ("player" in cells and seated):
            self._matches.setdefault(label(cells.get("match", "")), []).append(row)
        else:
            message = phrase("This row has no player with a seat, so it is left out.")
            self.report.guess(row.line, "player", message)

    def _named(self, row: Row) -> dict[str, str]:
        return {self._names[c]: text for c, text in row.cells().items() if c in self._names}

    def _first(self, rows: list[Row]) -> _Line:
        """The row that describes the match, wherever sorting has put it."""
        lines = ((row.line, self._named(row)) for row in rows)
        first = (rows[0].line, self._named(rows[0]))
        return next((line for line in lines if "rules" in line[1] or "ends" in line[1]), first)

    def _match(self, rows: list[Row], calendar: Calendar, roster: Roster) -> SheetMatch | None:
        line, first = self._first(rows)
        if "match" not in first:
            raise unexpected(line, "match", "")
        if "rules" in self._names.values() and "rules" not in first:
            message = phrase("The first row of this match, which holds its rules, is missing.")
            raise BadCellError(line, "rules", message)
        lines = [(row.line, self._named(row)) for row in rows]
        players, seating = self._seating(lines, roster)
        totals = _totals(lines)
        points, places = ([], []) if totals else _points(lines, len(seating.sides))
        played: date | None = exact_date(first)
        if "date" in first and not played:
            played = calendar.read(first["date"], line, "date", self.report)
        record = Record(
            players, seating, bare_manches(points, len(players)), played=played, totals=totals
        )
        return judge_record(read_facts(record, line, first), rows[0].line, places, self.report)

    def _seating(self, lines: list[_Line], roster: Roster) -> tuple[tuple[str, ...], Seating]:
        sides: dict[int, tuple[tuple[int, ...], list[str]]] = {}
        players: dict[int, str] = {}
        for line, cells in lines:
            seats = read_seats(line, "seats", cells)
            names = split_partners(restore(cells.get("player", "")), len(seats))
            side = _number(line, "side", cells)
            if side not in sides and len(names) == len(seats):
                sides[side] = seats, names
                for seat, name in zip(seats, names, strict=True):
                    players[seat] = roster.name(name, line, "player", self.report)
            elif sides.get(side) != (seats, names):
                message = phrase("These names do not agree with the side's seats or other rows.")
                raise BadCellError(line, "player", message)
        roster.playing.update(players.values())
        seating = Seating(tuple(sides[side][0] for side in sorted(sides)))
        numbered = sorted(sides) == list(range(1, len(sides) + 1))
        if not (seating.is_playable and numbered and len(set(players.values())) == len(players)):
            message = phrase("This match lacks a side, or has a seat or a player twice.")
            raise BadCellError(lines[0][0], "seats", message)
        return tuple(players[seat] for seat in sorted(players)), seating


def _number(line: int, column: str, cells: dict[str, str]) -> int:
    value = whole(cells.get(column, ""))
    if not value:
        raise unexpected(line, column, cells.get(column, ""))
    return value


def _totals(lines: list[_Line]) -> tuple[int, ...] | None:
    """Points without any manche are the totals of the match."""
    filled = {column for _line, cells in lines for column in cells}
    if "manche" in filled or "points" not in filled:
        return None
    totals: dict[int, int] = {}
    for line, cells in lines:
        side, text = _number(line, "side", cells), cells.get("points", "")
        if side in totals:
            message = phrase("{name} has two totals in this match.", name=cells["player"])
            raise BadCellError(line, "points", message)
        if (total := whole_total(text)) is None:
            raise BadCellError(line, "points", not_a_total(text))
        totals[side] = total
    return tuple(totals[side] for side in sorted(totals))


def _points(
    lines: list[_Line], sides: int
) -> tuple[list[tuple[int | None, ...]], list[tuple[int, str]]]:
    manches: dict[int, list[int | None]] = {}
    places: dict[int, tuple[int, str]] = {}
    for line, cells in lines:
        if "manche" not in cells and "points" not in cells:
            continue
        manche, side = _number(line, "manche", cells), _number(line, "side", cells) - 1
        value = whole(cells.get("points", ""))
        if value is None or value > limits.POINTS:
            raise BadCellError(line, "points", not_a_score(cells.get("points", "")))
        points = manches.setdefault(manche, [None] * sides)
        if points[side] is not None:
            message = phrase("{name} has two scores in this manche.", name=cells["player"])
            raise BadCellError(line, "points", message)
        points[side] = value
        places.setdefault(manche, (line, "points"))
    order = sorted(manches)
    return [tuple(manches[manche]) for manche in order], [places[manche] for manche in order]
