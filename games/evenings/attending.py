"""Who has come, and who has left."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from django.db.models import Q

from games.evenings.leaving import (
    Leaver,
    Leaves,
    forget_absentees,
    leavers_among,
    record,
    returning_among,
)
from games.evenings.writes import done, fresh, running
from games.ledger.evening_results import check_size
from games.ledger.naming import checked_name, player_named
from games.ledger.refusals import Refused
from games.ledger.spellings import sitter_of
from games.ledger.writes import Write, once
from games.models import Attendance, Club, Evening, Player, Revision
from games.players.resemblances import note_lookalikes
from scoring.names import fold
from scoring.phrases import phrase


class Arrivals(NamedTuple):
    """By id, or by a name that may be new. Only a new name is marked as a guest."""

    players: Collection[int] = ()
    names: Sequence[str] = ()
    guests: Sequence[str] = ()


class StillAtTable(Refused):
    def __init__(self, leavers: Sequence[Leaver]) -> None:
        super().__init__("still_at_table", phrase("Say what becomes of the unfinished match."))
        self.leavers = leavers


@once
def attend(
    club: Club,
    write: Write,
    *,
    evening: Evening,
    arrivals: Arrivals,
    leaving: Collection[int] = (),
    answers: Mapping[str, str] | None = None,
) -> Revision:
    """`answers` has one of its `Leaves` for the mark of each leaver who is asked about."""
    state, answers = running(club, evening), answers or {}
    named = {fold(name) for name in (*arrivals.names, *arrivals.guests)}
    coming = {*arrivals.players, *(one.pk for one in state.came if one.folded in named)}
    asked = [*leavers_among(state, leaving), *returning_among(state, coming)]
    if any(answers.get(one.mark) not in one.answers for one in asked):
        raise StillAtTable(asked)
    for one in asked:
        record(club, write, state, one, Leaves(answers[one.mark]))
    state.evening.attendances.filter(player__in=leaving).update(present=False)
    forget_absentees(fresh(club, evening))
    admit(club, state.evening, arrivals)
    return done(club, write, state.evening, "attend")


@once
def set_stays(club: Club, write: Write, *, evening: Evening, player: int, stays: bool) -> Revision:
    """The club remembers it for later evenings."""
    state = running(club, evening)
    club.players.filter(pk=player).update(stays=stays)
    return done(club, write, state.evening, "stays")


def admit(club: Club, evening: Evening, arrivals: Arrivals) -> None:
    names = [checked_name(name) for name in (*arrivals.names, *arrivals.guests)]
    check_size(len(set(map(fold, names))))
    listed = Q(folded__in=map(fold, names)) | Q(namesake=True)
    known = set(club.players.filter(listed).values_list("pk", flat=True))
    named = list(dict.fromkeys(player_named(club, name) for name in names))
    new = [player for player in named if player.pk not in known]
    guests = set(map(fold, arrivals.guests))
    Player.objects.filter(pk__in=[one.pk for one in new if one.folded in guests]).update(guest=True)

    ticked = club.players.filter(pk__in=arrivals.players)
    sitters = {sitter.player: sitter for sitter in map(sitter_of, (*named, *ticked))}
    came = set(evening.attendances.values_list("player", flat=True))
    check_size(len(came | {player.pk for player in sitters}))
    evening.attendances.filter(player__in=sitters).update(present=True)
    Attendance.objects.bulk_create(
        Attendance(evening=evening, entered_as_id=sitter.entered_as, player=player)
        for player, sitter in sitters.items()
        if player.pk not in came
    )
    # Two who are at one evening are two people, so only an absent player can be meant.
    there = club.players.filter(attendances__evening=evening)
    note_lookalikes(club, new=new, seated=list(there) if new else [])
