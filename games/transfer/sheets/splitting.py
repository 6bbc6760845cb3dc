"""Decides where one match ends and the next begins."""

from datetime import timedelta

from games.transfer.sheets.columns import Columns
from games.transfer.sheets.drafts import DraftManche, DraftMatch, Place
from games.transfer.sheets.headings import role_of
from games.transfer.sheets.report import Report, shown
from games.transfer.sheets.results import Role, Split
from games.transfer.sheets.roles.verdicts import Layout
from scoring.phrases import Phrase, phrase

EMPTY_ROWS = phrase(
    "Empty rows, such as the one above this, do not start a new match. If they should, choose "
    "that a new match starts after every empty row.",
    option=("split", "blank"),
)


def split_matches(
    manches: list[DraftManche], columns: Columns, split: Split, report: Report
) -> list[DraftMatch]:
    if split == "row":
        return [[manche] for manche in manches]
    splitter = _Splitter(columns, split, report)
    for manche in manches:
        splitter.add(manche)
    for match in splitter.matches:
        numbers = {manche.place.number for manche in match}
        if None not in numbers and len(numbers) == len(match):
            match.sort(key=lambda manche: manche.place.number or 0)
    return splitter.matches


def _falls_back(before: Place, after: Place) -> bool:
    return before.number is not None and after.number is not None and after.number <= before.number


def _rises(before: Place, after: Place) -> bool:
    return before.number is not None and after.number is not None and after.number > before.number


class _Splitter:
    def __init__(self, columns: Columns, split: Split, report: Report) -> None:
        self.matches: list[DraftMatch] = []
        self._columns, self._split, self._report = columns, split, report
        self._at_table: dict[str, DraftMatch] = {}
        self._by_label: dict[tuple[str, str], DraftMatch] = {}
        self._by_day: dict[tuple[str, str, object], DraftMatch] = {}
        self._last_gap = 0
        self._numbers_a_match = (
            columns.layout is not Layout.PAIRED
            and role_of(columns.heading(Role.MANCHE)) is Role.MANCHE
        )
        self._said: set[str] = set()

    def add(self, manche: DraftManche) -> None:
        place = manche.place
        if manche.after_gap:
            self._last_gap = manche.line
        match = self._numbered(manche) if place.match else self._unnumbered(manche)
        if match is None or (self._split == "blank" and self._last_gap > match[-1].line):
            match = []
            self.matches.append(match)
        match.append(manche)
        self._at_table[place.table] = match
        if place.match:
            self._by_label[place.table, place.match] = match
            self._by_day[place.table, place.match, place.day] = match

    def _unnumbered(self, manche: DraftManche) -> DraftMatch | None:
        match = self._at_table.get(manche.place.table)
        if match is None:
            return None
        last, place = match[-1], manche.place
        if last.before_total or last.place.day != place.day or _falls_back(last.place, place):
            return None
        if last.sides != manche.sides:
            if self._columns.layout is Layout.TURNED or (
                self._numbers_a_match and _rises(last.place, place)
            ):
                self._players_change(manche)
            return None
        if _rises(last.place, place):
            return match
        if self._split == "auto" and self._last_gap > last.line:
            self._once(manche, "", EMPTY_ROWS)
        elif place.when != last.place.when:
            message = phrase(
                "A new time on the same day does not start a new match. If it should, number "
                "the matches in a column headed “match”."
            )
            self._once(manche, self._columns.heading(Role.DATE), message)
        return match

    def _numbered(self, manche: DraftManche) -> DraftMatch | None:
        place = manche.place
        match = self._by_day.get((place.table, place.match, place.day))
        if match is None:
            return self._past_midnight(manche)
        last = match[-1]
        if last.sides != manche.sides:
            self._players_change(manche)
            return None
        repeats = place.number is not None and any(
            earlier.place.number == place.number for earlier in match[-20:]
        )
        if match is not self._at_table[place.table] and (repeats or place.number is None):
            between = self._at_table[place.table][-1]
            # Nobody plays two matches at once, so with no dates this is another evening.
            if repeats or (place.when is None and between.players & manche.players):
                message = phrase(
                    "Match {match} comes again, and is read as a new match.",
                    match=shown(place.match),
                )
                self._guess(manche, message)
                return None
            message = phrase(
                "Match {match} comes again, and is read as the same match.",
                match=shown(place.match),
            )
            self._once(manche, self._columns.heading(Role.MATCH), message)
        elif repeats:
            message = phrase(
                "Match {match} has two manches numbered {number}. Both count.",
                match=shown(place.match),
                number=place.number,
            )
            self._guess(manche, message)
        return match

    def _past_midnight(self, manche: DraftManche) -> DraftMatch | None:
        place = manche.place
        match = self._by_label.get((place.table, place.match))
        if match is None or place.day is None or match[0].place.day != place.day - timedelta(1):
            return None
        last = match[-1]
        if last.before_total or last.sides != manche.sides or _falls_back(last.place, place):
            return None
        if match is not self._at_table[place.table] and not _rises(last.place, place):
            return None
        message = phrase(
            "Match {match} runs on into the next day, and is read as one match.",
            match=shown(place.match),
        )
        self._guess(manche, message)
        return match

    def _players_change(self, manche: DraftManche) -> None:
        message = phrase("The players change here, so a new match starts.")
        column = self._columns.heading(Role.MATCH) or manche.marks[0].column
        self._report.guess(manche.line, column, message)

    def _guess(self, manche: DraftManche, message: Phrase) -> None:
        self._report.guess(manche.line, self._columns.heading(Role.MATCH), message)

    def _once(self, manche: DraftManche, column: str, message: Phrase) -> None:
        if message.text not in self._said:
            self._said.add(message.text)
            self._report.guess(manche.line, column, message)
