"""From a file of either kind to judged matches and spoken problems. It writes nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from games.display.speech import voice
from games.ledger.packing import Packed, pack
from games.ledger.stored_json import rules_from_json
from games.models import Club
from games.transfer.fingerprints import Fingerprints
from games.transfer.former_fingerprints import restore_fingerprints
from games.transfer.sheets import (
    ReadSheet,
    SheetOptions,
    looks_like_sheet,
    read_sheet,
    suggested_option,
)
from games.transfer.sheets.files import other_format
from games.transfer.sheets.room import Room, Size, TooLargeError
from games.transfer.sheets.sniffing import has_players_line
from scoring import limits
from scoring.entries import Record
from scoring.names import fold
from scoring.notation import ReadMatch, decode, read_matches
from scoring.notation.mac_roman import mac_roman_warning
from scoring.notation.sizing import size_of
from scoring.phrases import phrase
from scoring.problems import Code, Problem
from scoring.report import shortlist
from scoring.rules import CLASSIC
from scoring.scores import Outcome

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
SAMPLE = 200_000


class Remark(NamedTuple):
    """A problem in the reader's language. One without a line counts those that are not listed."""

    line: int | None
    text: str
    is_error: bool = True
    option: tuple[str, str] | None = None


@dataclass
class Reading:
    """`sheet` is a sheet's columns and guesses. `guests` and `retired` hold folded names."""

    time_zone: str
    layout: str = ""
    sheet: ReadSheet | None = None
    matches: list[Packed] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    guests: set[str] = field(default_factory=set)
    retired: set[str] = field(default_factory=set)

    @property
    def has_errors(self) -> bool:
        return any(remark.is_error for remark in self.remarks)


def is_sheet(name: str, data: bytes) -> bool:
    """The content decides, but a file too broken to tell is taken for what its name says."""
    suffix, sample = PurePath(name).suffix.lower(), data[:SAMPLE]
    if suffix == ".wippen":
        return other_format(decode(sample)) is not None
    return looks_like_sheet(sample) or (
        suffix in SHEET_SUFFIXES and not next(read_matches(decode(sample))).players
    )


def read_file(
    club: Club,
    name: str,
    data: bytes,
    options: SheetOptions,
    progress: Callable[[], object] = lambda: None,
    *,
    on_site: bool = False,
) -> Reading:
    """The club need not be saved yet. `progress` is called once for each match."""
    reader = _Reader(club, progress, on_site)
    try:
        if is_sheet(name, data):
            reader.read_sheet(data, options)
        else:
            reader.read_records(data, options)
    except TooLargeError as error:
        return Reading(club.time_zone, _("no known layout"), remarks=[reader.remark(error.problem)])
    if warning := mac_roman_warning(data):
        reader.reading.remarks.insert(0, reader.remark(warning))
    if club.pk:
        restore_fingerprints(club, reader.reading.matches)
    return reader.reading


class _Reader:
    def __init__(self, club: Club, progress: Callable[[], object], on_site: bool) -> None:
        self.reading = Reading(club.time_zone)
        self._club, self._progress, self._voice = club, progress, voice()
        self._on_site = on_site
        self._room = Room(on_site=on_site)
        self._fingerprints = Fingerprints()
        self._first_lines: dict[UUID, int] = {}

    def read_sheet(self, data: bytes, options: SheetOptions) -> None:
        sheet = read_sheet(data, options, Room(on_site=self._on_site))
        self.reading.sheet = replace(sheet, matches=())
        self.reading.layout = self._voice.say(sheet.layout)
        house_rules = rules_from_json(self._club.rules)
        problems = list(sheet.problems)
        for match in sheet.matches:
            record = match.record
            # A notebook states no rules, and bare points score the same under any.
            if record.id is None and record.rules == CLASSIC:
                record = replace(record, rules=house_rules)
            twice = self._add(record, match.outcome, match.line)
            if twice and len(problems) < len(sheet.problems) + limits.PROBLEMS:
                problems.append(twice)
        self.reading.remarks = [self.remark(problem) for problem in problems]

    def remark(self, problem: Problem) -> Remark:
        text, option = self._voice.say(problem.message), suggested_option(problem.message)
        return Remark(problem.line, text, problem.is_error, option)

    def read_records(self, data: bytes, options: SheetOptions) -> None:
        self.reading.layout = _("Wippen records")
        found = shortlist(self._problems_of_records(data), lambda item: item[1].is_error)
        remarks = self.reading.remarks
        if options != SheetOptions():
            text = _("These are records, so the choices for sheets do not apply.")
            remarks.append(Remark(1, text, is_error=False))
        remarks += [
            Remark(problem.line, match.say(problem, self._voice), problem.is_error)
            for match, problem in found.listed
        ]
        if found.more:
            remarks.append(Remark(None, self._voice.say(found.more), found.errors > 0))
        if len(remarks) > 2 and not (
            self.reading.matches or has_players_line(decode(data[:SAMPLE]))
        ):
            text = _(
                "This is neither a record nor a score sheet. A record begins with a line like "
                "“players: Anne, Bruno”, and a sheet has the names in a row above the scores."
            )
            remarks[:] = [Remark(1, text)]

    def _problems_of_records(self, data: bytes) -> Iterator[tuple[ReadMatch, Problem]]:
        text = decode(data)
        if self._on_site:
            matches, manches = size_of(text)
            self._room.need(Size.MATCHES, matches)
            self._room.need(Size.MANCHES, manches)
        for match in read_matches(text):
            record, outcome = match.record, match.outcome
            if record and outcome and (twice := self._add(record, outcome, match.line)):
                yield match, twice
            yield from ((match, problem) for problem in match.problems)

    def _add(self, record: Record, outcome: Outcome, line: int) -> Problem | None:
        self._progress()
        self._room.take(Size.MATCHES, 1)
        self._room.take(Size.MANCHES, len(record.manches))
        if record.id in self._first_lines:
            message = phrase(
                "This match has the same id as the one at line {line}. Remove one of the two "
                "matches, or give one no id.",
                line=self._first_lines[record.id],
            )
            return Problem(Code.BAD_HEADER, message, line=line)
        if record.id:
            self._first_lines[record.id] = line
        fingerprint = self._fingerprints.next(record, outcome)
        packed = pack(self._club, record, outcome)._replace(fingerprint=fingerprint, line=line)
        self.reading.matches.append(packed)
        self.reading.guests.update(fold(record.players[seat]) for seat in record.guests)
        self.reading.retired.update(fold(record.players[seat]) for seat in record.retired)
        return None
