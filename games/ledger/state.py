"""A stored match as one frozen value. A write makes a new state, and `saving` keeps it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from games import models
from games.ledger import versions
from games.ledger.stored_json import entry_from_json, rules_from_json
from scoring.entries import Entry, Log, Manche, Record, Status
from scoring.judge import judge_manche
from scoring.matches import judge_match
from scoring.rules import End, Rules, Until
from scoring.scores import Outcome
from scoring.seating import Seating

# A match in play is judged at every write and view, and most of its manches stay as they are.
verdict_on = lru_cache(maxsize=1000)(judge_manche)


class Sitter(NamedTuple):
    """`player` is who the spelling `entered_as` stands for, after any merges."""

    entered_as: int
    player: models.Player


class KeptManche(NamedTuple):
    key: str
    head: str
    dealer: int
    entry: Entry

    @property
    def manche(self) -> Manche:
        return Manche(self.dealer, self.entry)


@dataclass(frozen=True)
class MatchState:
    """`played` is a day, an aware time, or nothing. `declared` is a status that someone chose.

    A match that has `totals`, one for each side, has no manches.
    """

    sitters: tuple[Sitter, ...]
    seating: Seating
    rules: Rules
    end: End
    played: datetime | date | None
    manches: tuple[KeptManche, ...] = ()
    declared: Status | None = None
    title: str = ""
    note: str = ""
    next_dealer: int | None = None
    hidden: bool = False
    totals: tuple[int, ...] | None = None

    @classmethod
    def of(
        cls, match: models.Match, seats: Iterable[models.Seat], manches: Iterable[models.Manche]
    ) -> Self:
        """The state that these rows hold. The seats should come with their players."""
        seats = sorted(seats, key=lambda seat: seat.position)
        sides = sorted({seat.side for seat in seats})
        return cls(
            sitters=tuple(Sitter(seat.entered_as_id, seat.player) for seat in seats),
            seating=Seating(
                tuple(tuple(seat.position for seat in seats if seat.side == side) for side in sides)
            ),
            rules=rules_from_json(match.rules),
            end=End.parse(match.end),
            played=match.time or match.day,
            manches=tuple(
                KeptManche(row.key, row.head, row.dealer, entry_from_json(row.entry))
                for row in sorted(manches, key=lambda row: row.position)
            ),
            declared=Status(match.declared) if match.declared else None,
            title=match.title,
            note=match.note,
            next_dealer=match.next_dealer,
            hidden=match.hidden,
            totals=None if match.totals is None else tuple(match.totals),
        )

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(sitter.player.name for sitter in self.sitters)

    @cached_property
    def record(self) -> Record:
        """What the judge is given. Unlike a file, an open match here runs until someone ends it."""
        runs_on = self.end.until is Until.OPEN and self.totals is None
        return Record(
            players=self.names,
            seating=self.seating,
            manches=tuple(kept.manche for kept in self.manches),
            rules=self.rules,
            end=self.end,
            status=self.declared or (Status.PLAYING if runs_on else None),
            played=self.played,
            title=self.title,
            note=self.note,
            guests=tuple(seat for seat, s in enumerate(self.sitters) if s.player.guest),
            retired=tuple(seat for seat, s in enumerate(self.sitters) if s.player.retired),
            totals=self.totals,
        )

    @cached_property
    def outcome(self) -> Outcome:
        return judge_match(self.record, judge=verdict_on)

    @property
    def status(self) -> Status:
        return self.outcome.standing.status

    @property
    def complete_manches(self) -> int:
        """Only the last manche can be unfinished, so this is also the index of the one in play."""
        return len(self.manches) - (self.open_log is not None)

    @property
    def has_score(self) -> bool:
        return self.totals is not None or self.complete_manches > 0

    @property
    def open_log(self) -> Log | None:
        """The last manche's log, if it stops early."""
        entry = self.manches[-1].entry if self.manches else None
        return entry if isinstance(entry, Log) and len(entry.moves) < self.seating.moves else None

    @property
    def dealer(self) -> int:
        """Who deals the manche in play."""
        if self.open_log is not None:
            return self.manches[-1].dealer
        if self.next_dealer is not None:
            return self.next_dealer
        return (
            self.seating.left_of(self.manches[-1].dealer) if self.manches else len(self.sitters) - 1
        )

    @property
    def head(self) -> str:
        """The key that the next manche or move follows."""
        return self.manches[-1].head if self.manches else ""

    @property
    def lineup(self) -> str:
        """Entries go by seat, so one that was made for another lineup must not be saved unseen."""
        return versions.lineup_version([sitter.entered_as for sitter in self.sitters], self.seating)

    @property
    def details_version(self) -> str:
        return versions.details_version(
            self.lineup, self.rules, self.end, self.played, self.title, self.note
        )

    @property
    def score_version(self) -> str:
        """All that new totals would replace, and whose they would be."""
        return versions.score_version(self.lineup, self.record.manches, self.totals)

    def manche_version(self, index: int) -> str:
        return versions.manche_version(self.lineup, self.manches[index].manche)

    def index_of(self, key: str) -> int | None:
        return next((i for i, kept in enumerate(self.manches) if kept.key == key), None)

    def without(self, player: int) -> Self:
        """For a match with nothing entered. The others then play each alone."""
        sitters = tuple(sitter for sitter in self.sitters if sitter.player.pk != player)
        seating = Seating.singles(len(sitters))
        return replace(self, sitters=sitters, seating=seating, next_dealer=None)

    def spliced(self, start: int, stop: int, *manches: KeptManche) -> Self:
        """This state with `manches` in place of those from `start` up to `stop`."""
        return replace(self, manches=(*self.manches[:start], *manches, *self.manches[stop:]))
