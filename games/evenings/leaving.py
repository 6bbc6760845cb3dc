"""What a round gives to someone who leaves before it is over, comes back, or was never there."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import NamedTuple

from games.evenings.writes import change_tables, done, fresh, round_seen, running
from games.ledger.evening_state import Drawn, EveningState, Person, Table
from games.ledger.loading import load
from games.ledger.refusals import Refused
from games.ledger.writes import Write, once
from games.models import Club, Evening, Match, Revision, Round
from scoring.phrases import phrase
from scoring.seating import MIN_PLAYERS


class Leaves(StrEnum):
    AFTER = "after"
    DURING = "now"
    NEVER_THERE = "never"


class Leaver(NamedTuple):
    """A player and a round about which the secretary is asked. Without a table they sit out."""

    person: Person
    drawn: Drawn
    table: Table | None

    @property
    def mark(self) -> str:
        return f"{self.person.pk}-{self.drawn.pk}"

    @property
    def has_left(self) -> bool:
        return bool(self.table and self.person.pk in self.table.result.leavers)

    @property
    def answers(self) -> tuple[Leaves, ...]:
        """A seat is only taken away where the others can play on without it."""
        if self.table is None:
            return Leaves.AFTER, Leaves.NEVER_THERE
        sides = len(self.table.result.sides)
        is_spare = MIN_PLAYERS < sides == len(self.table.seats) and not self.table.entered
        return tuple(Leaves) if is_spare and not self.has_left else (Leaves.AFTER, Leaves.DURING)


def leavers_among(state: EveningState, leaving: Collection[int]) -> Iterator[Leaver]:
    """Each with a part in a round that is not known to be over."""
    for person in (person for person in state.present if person.pk in leaving):
        for drawn in state.rounds:
            one = Leaver(person, drawn, drawn.table_of(person.pk))
            sits_out = person.pk in drawn.out and drawn.in_play
            if sits_out or (one.table and one.table.in_play and not one.has_left):
                yield one


def returning_among(state: EveningState, coming: Collection[int]) -> Iterator[Leaver]:
    """Those who left a match in play or of the last round, and whose seat is still theirs."""
    for person in (one for one in state.came if one.pk in coming and not one.present):
        for drawn in state.rounds:
            one = Leaver(person, drawn, table := drawn.table_of(person.pk))
            is_recent = table and (table.in_play or drawn is state.rounds[-1])
            if table and is_recent and one.has_left and person.pk in table.seats:
                yield one


def record(club: Club, write: Write, state: EveningState, one: Leaver, leaves: Leaves) -> None:
    row, spelling = Round.objects.get(pk=one.drawn.pk), one.person.entered_as
    if leaves is Leaves.AFTER:
        row.leavers = [left for left in row.leavers if left["player"] != spelling]
    elif one.table is None:
        row.out = [out for out in row.out if out != spelling]
    elif leaves is Leaves.NEVER_THERE:
        stored = load(Match.objects.get(pk=one.table.match))
        if len(stored.state.sitters) == MIN_PLAYERS:
            message = phrase(
                "Table {number} would have one player. Let them leave, and draw the round again.",
                number=one.table.number,
            )
            raise Refused("table_of_one", message)
        shorter = stored.state.without(one.person.pk)
        changes = [(stored, shorter, Revision.Action.DETAILS)]
        change_tables(club, write.step(one.mark), state.evening, "absent", changes)
    elif not one.has_left:
        there = sorted(state.people[player].entered_as for player in one.table.own_players)
        row.leavers.append({"player": spelling, "table": one.table.number, "with": there})
    row.save(update_fields=["leavers", "out"])


@once
def set_left(
    club: Club, write: Write, *, evening: Evening, player: int, round_pk: int, left: bool
) -> Revision:
    """Says afterwards that someone left during that round, or played its match to the end."""
    state = running(club, evening)
    drawn = round_seen(state, round_pk)
    table = drawn.table_of(player)
    if table is None and player not in drawn.out:
        raise Refused("not_seated", phrase("That player has no seat in this round."))
    one = Leaver(state.people[player], drawn, table)
    if table and not left and player not in table.seats:
        message = phrase(
            "A stand-in has the seat of {name}. Change that match’s players first.",
            name=one.person.name,
        )
        raise Refused("seat_taken", message)
    record(club, write, state, one, Leaves.DURING if left else Leaves.AFTER)
    forget_absentees(fresh(club, evening))
    return done(club, write, state.evening, "left")


def forget_absentees(state: EveningState) -> None:
    """Someone who is gone, and had no part in any round, was ticked by mistake."""
    absent = [
        person.pk
        for person in state.came
        if not person.present
        and not any(person.pk in drawn.out or drawn.table_of(person.pk) for drawn in state.rounds)
    ]
    state.evening.attendances.filter(player__in=absent).delete()
