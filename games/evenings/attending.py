"""Who has come, and who has left."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from django.db.models import Q

from games.evenings.writes import done, fresh, round_seen, running
from games.ledger.evening_results import check_size
from games.ledger.evening_state import Drawn, EveningState, Person, Table
from games.ledger.naming import checked_name, player_named
from games.ledger.refusals import Refused
from games.ledger.spellings import sitter_of
from games.ledger.writes import Write, once
from games.models import Attendance, Club, Evening, Player, Revision, Round
from games.players.resemblances import note_lookalikes
from scoring.names import fold
from scoring.phrases import phrase


class Arrivals(NamedTuple):
    """By id, or by a name that may be new. Only a new name is marked as a guest."""

    players: Collection[int] = ()
    names: Sequence[str] = ()
    guests: Sequence[str] = ()


class Leaver(NamedTuple):
    """Someone who leaves while a match of theirs is not known to be over."""

    person: Person
    drawn: Drawn
    table: Table

    @property
    def mark(self) -> str:
        return f"{self.person.pk}-{self.drawn.pk}"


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
    played_out: Mapping[str, bool] | None = None,
) -> Revision:
    """`played_out` says, by each leaver's mark, whether they stay to the end of that match."""
    state, played_out = running(club, evening), played_out or {}
    leavers = [
        Leaver(person, drawn, table)
        for person in state.present
        if person.pk in leaving
        for drawn in state.rounds
        if (table := drawn.table_of(person.pk)) and table.in_play
        if person.pk not in table.result.leavers
    ]
    if any(leaver.mark not in played_out for leaver in leavers):
        raise StillAtTable(leavers)
    for leaver in leavers:
        if not played_out[leaver.mark]:
            _note_leaving(state, leaver)
    state.evening.attendances.filter(player__in=leaving).update(present=False)
    forget_absentees(fresh(club, evening))
    admit(club, state.evening, arrivals)
    return done(club, write, state.evening, "attend")


@once
def set_left(
    club: Club, write: Write, *, evening: Evening, player: int, round_pk: int, left: bool
) -> Revision:
    """Says afterwards that someone left during their match of that round, or did not."""
    state = running(club, evening)
    drawn = round_seen(state, round_pk)
    table = drawn.table_of(player)
    if table is None:
        raise Refused("not_seated", phrase("That player has no seat in this round."))
    person = state.people[player]
    if left and player not in table.result.leavers:
        _note_leaving(state, Leaver(person, drawn, table))
    elif not left:
        if player not in table.seats:
            message = phrase(
                "A stand-in has the seat of {name}. Change that match’s players first.",
                name=person.name,
            )
            raise Refused("seat_taken", message)
        row = Round.objects.get(pk=drawn.pk)
        row.leavers = [one for one in row.leavers if one["player"] != person.entered_as]
        row.save(update_fields=["leavers"])
    return done(club, write, state.evening, "left")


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


def forget_absentees(state: EveningState) -> None:
    """Someone who is gone, and had no part in any round, was ticked by mistake."""
    absent = [
        person.pk
        for person in state.came
        if not person.present
        and not any(person.pk in drawn.out or drawn.table_of(person.pk) for drawn in state.rounds)
    ]
    state.evening.attendances.filter(player__in=absent).delete()


def _note_leaving(state: EveningState, leaver: Leaver) -> None:
    row = Round.objects.get(pk=leaver.drawn.pk)
    there = [state.people[player].entered_as for player in leaver.table.own_players]
    row.leavers.append(
        {"player": leaver.person.entered_as, "table": leaver.table.number, "with": sorted(there)}
    )
    row.save(update_fields=["leavers"])
