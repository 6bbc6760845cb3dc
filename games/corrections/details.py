"""Changing when a match was played, by whom, and under which rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple, Self

from games.corrections.surprises import IsSeen, agreed, consequences, future_date, new_names, unseen
from games.ledger.bounds import check_terms
from games.ledger.loading import load_fresh
from games.ledger.naming import player_named
from games.ledger.refusals import OutOfDate
from games.ledger.saving import check, save
from games.ledger.spellings import sitter_of
from games.ledger.state import MatchState
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from scoring.phrases import phrase
from scoring.rules import End, Rules
from scoring.seating import Seating


class Sitting(NamedTuple):
    """Who has a seat. Entries go by `side`, so they stay with a player who moves round.

    `was` is the spelling that had this part in the match before, whose deals this player takes.
    """

    name: str
    side: int
    was: int | None = None


@dataclass(frozen=True, slots=True)
class Details:
    """The sittings run clockwise."""

    sittings: tuple[Sitting, ...]
    rules: Rules
    end: End
    played: datetime | date | None
    title: str = ""
    note: str = ""

    @classmethod
    def of(cls, state: MatchState) -> Self:
        sittings = tuple(
            Sitting(sitter.player.name, state.seating.side_of(seat), sitter.entered_as)
            for seat, sitter in enumerate(state.sitters)
        )
        return cls(sittings, state.rules, state.end, state.played, state.title, state.note)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sitting.name for sitting in self.sittings)

    @property
    def seating(self) -> Seating:
        sides = [sitting.side for sitting in self.sittings]
        return Seating(
            tuple(
                tuple(seat for seat, other in enumerate(sides) if other == side)
                for side in sorted(set(sides))
            )
        )


@once
def change_details(
    club: Club,
    write: Write,
    *,
    match: Match,
    version: str,
    details: Details,
    is_seen: IsSeen = unseen,
    keep_finished: bool = False,
) -> Revision:
    """It is `Surprising` unless the user has seen every surprise, with the state that it makes."""
    stored = load_fresh(club, match)
    old = stored.state
    if version != old.details_version:
        raise OutOfDate(
            "details_changed", phrase("The details of this match were changed in the meantime.")
        )
    check_terms(
        club, end=details.end, played=details.played, title=details.title, note=details.note
    )
    surprises = list(new_names(club, details.names))
    state = _with_details(club, old, details)
    if state == old:
        return revise(club, write, Revision.Action.DETAILS, match=stored.match)
    check(state)
    surprises += consequences(old, state, _new_seats(old, details.sittings))
    surprises += future_date(club, old, state)
    state = agreed(old, state, surprises, is_seen, keep_finished)
    return save(club, write, stored, state, Revision.Action.DETAILS)


def _with_details(club: Club, old: MatchState, details: Details) -> MatchState:
    # Someone who stays keeps the spelling they sat down under, or a merge could not be undone.
    staying = {sitter.player.pk: sitter for sitter in old.sitters}
    named = [sitter_of(player_named(club, name)) for name in details.names]
    seats = _new_seats(old, details.sittings)
    return replace(
        old,
        sitters=tuple(staying.get(sitter.player.pk, sitter) for sitter in named),
        seating=details.seating,
        rules=details.rules,
        end=details.end,
        played=details.played,
        title=details.title,
        note=details.note,
        manches=tuple(kept._replace(dealer=seats[kept.dealer]) for kept in old.manches),
        next_dealer=None if old.next_dealer is None else seats[old.next_dealer],
    )


def _new_seats(old: MatchState, sittings: Sequence[Sitting]) -> list[int]:
    """Where each old seat's part in the match goes."""
    seats = {sitting.was: seat for seat, sitting in enumerate(sittings)}
    return [
        seats.get(sitter.entered_as, min(seat, len(sittings) - 1))
        for seat, sitter in enumerate(old.sitters)
    ]
