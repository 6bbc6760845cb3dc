"""The long layout: a row per score, in any order."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from datetime import date

from games.transfer.sheets.cells import is_sit_out, whole
from games.transfer.sheets.drafts import DraftManche, Mark, Place, Side
from games.transfer.sheets.headings import is_total_label
from games.transfer.sheets.results import Role
from games.transfer.sheets.rows import RowReader
from games.transfer.sheets.running import LEAST_POINTS
from games.transfer.sheets.splitting import EMPTY_ROWS
from scoring.phrases import phrase

_LONGEST_RUN = 200


def read_long(reader: RowReader) -> None:
    """Someone who sits out holds a place in the order of rows, and is dropped only at the end."""
    sit_outs: set[int] = set()
    runs = _runs(reader, sit_outs)
    lone = sum(len(run.marks) == 1 for run in runs)
    if lone <= max(1, len(runs) // 10):
        manches = _join_runs(runs)
        if len({_key(manche.place) for manche in manches}) == len(manches):
            _sort_within_matches(manches)
    else:
        manches = _gather(runs, reader)
    for manche in manches:
        manche.marks = [mark for mark in manche.marks if mark.line not in sit_outs]
    reader.draft.manches += [manche for manche in manches if manche.marks]


def _key(place: Place) -> Hashable:
    return place.table, place.day, place.match, place.number


def _runs(reader: RowReader, sit_outs: set[int]) -> list[DraftManche]:
    """Neighbouring rows of one manche, which ends at the latest when a player comes again."""
    columns = reader.columns
    points, total = columns.heading(Role.POINTS), columns.heading(Role.TOTAL)
    runs: list[DraftManche] = []
    current: dict[str, DraftManche] = {}
    number, gap = None, False
    for row in reader.rows:
        cells = row.cells()
        gap = gap or row.line in columns.block.gaps
        text = columns.cell(cells, Role.POINTS)
        if row.line in columns.total_rows:
            _read_total(reader, row.line, cells, runs[-1] if runs else None)
            continue
        if is_sit_out(text) and (len(cells) == 1 or not columns.cell(cells, Role.PLAYER)):
            reader.pass_over(row.line, cells)
            number = whole(columns.cell(cells, Role.MANCHE)) or number
            continue
        place, side = reader.place(row.line, cells), reader.side(row.line, cells)
        if place.number is None and number is not None:
            place = place._replace(number=number)
        number, run = place.number, current.get(place.table)
        if run is None or not _continues(run, place, side) or (gap and reader.split == "blank"):
            run = current[place.table] = DraftManche(place, [], gap)
            runs.append(run)
        elif gap and not place.match and _is_whole(run):
            reader.report.guess(row.line, "", EMPTY_ROWS)
        if is_sit_out(text):
            sit_outs.add(row.line)
            run.marks.append(Mark(row.line, points, side, 0, 0, sound=True))
        else:
            run.marks.append(reader.mark(row.line, points, side, text))
            if stated := columns.cell(cells, Role.TOTAL):
                reader.total(row.line, total, stated, side)
        gap = False
    return runs


def _continues(run: DraftManche, place: Place, side: Side) -> bool:
    has_moved = run.place != place and _key(run.place) != _key(place)
    if run.before_total or has_moved or len(run.marks) > _LONGEST_RUN:
        return False
    return not any(name in mark.side for mark in run.marks for name in side)


def _read_total(
    reader: RowReader, line: int, cells: dict[int, str], last: DraftManche | None
) -> None:
    columns = reader.columns
    name = columns.cell(cells, Role.PLAYER)
    side = reader.side(line, cells) if name and not is_total_label(name) else None
    reader.total(line, columns.heading(Role.POINTS), columns.cell(cells, Role.POINTS), side, last)
    if last and whole(columns.cell(cells, Role.MANCHE)) is None:
        last.before_total = True


def _is_whole(run: DraftManche) -> bool:
    return len(run.marks) > 1 and sum(mark.written for mark in run.marks) >= LEAST_POINTS


def _join_runs(runs: list[DraftManche]) -> list[DraftManche]:
    """In a sheet that is in order, a run is a manche, or a forgotten part of a numbered one."""
    manches: list[DraftManche] = []
    latest: dict[Hashable, DraftManche] = {}
    for run in runs:
        place = run.place
        earlier = latest.get(_key(place))
        if (
            earlier
            and place.number is not None
            and len(earlier.marks) <= _LONGEST_RUN
            and earlier.players.isdisjoint(run.players)
            and ((place.match and place.when) or not (_is_whole(earlier) and _is_whole(run)))
        ):
            earlier.marks += run.marks
        else:
            latest[_key(place)] = run
            manches.append(run)
    return manches


def _sort_within_matches(manches: list[DraftManche]) -> None:
    starts: dict[Hashable, int] = {}
    for manche in manches:
        starts.setdefault(_key(manche.place._replace(number=None)), manche.line)
    manches.sort(key=lambda m: (starts[_key(m.place._replace(number=None))], m.place.number or 0))


def _gather(runs: list[DraftManche], reader: RowReader) -> list[DraftManche]:
    """In any other order, everyone's first score in a place makes a manche, and so on."""
    turns: Counter[tuple[Hashable, Side]] = Counter()
    found: dict[Hashable, list[DraftManche]] = defaultdict(list)
    for run in runs:
        key = _key(run.place)
        for mark in run.marks:
            turn = turns[key, mark.side]
            turns[key, mark.side] += 1
            if turn == len(found[key]):
                found[key].append(DraftManche(run.place, []))
            found[key][turn].marks.append(mark)
    if again := next((manches[1] for manches in found.values() if len(manches) > 1), None):
        message = phrase(
            "Nothing says which scores belong together, so each player's first scores make one "
            "manche, their second the next, and so on."
        )
        reader.report.guess(again.line, reader.columns.heading(Role.PLAYER), message)
    ordered = [(turn, manche) for manches in found.values() for turn, manche in enumerate(manches)]
    ordered.sort(key=lambda item: _playing_order(item[1].place, item[0]))
    return [manche for _, manche in ordered]


def _playing_order(place: Place, turn: int) -> tuple[date, int, str, str, int, int]:
    return (
        place.day or date.min,
        len(place.match),
        place.match,
        place.table,
        turn,
        place.number or 0,
    )
