"""Drawing a round, setting one by hand, drawing it again, and dropping it."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta

from django.utils import timezone

from games.evenings.leaving import forget_absentees
from games.evenings.planning import plan_rounds
from games.evenings.terms import Terms
from games.evenings.writes import done, fresh, hide_tables, round_seen, running, show_tables
from games.ledger.evening_state import Drawn, EveningState, load_evening
from games.ledger.loading import load
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.saving import create
from games.ledger.state import MatchState, Sitter
from games.ledger.writes import Write, once, revise
from games.models import Club, Evening, Match, Revision, Round
from scoring.draw import Sides
from scoring.draw.evening import MOST_ROUNDS
from scoring.phrases import phrase
from scoring.seating import Seating

# An evening that began on its own day may run past midnight.
LONGEST_EVENING = timedelta(hours=12)
REPLACED = "replaced"

Tables = Mapping[int, Sequence[int]]


class AlreadyDrawn(OutOfDate):
    def __init__(self, number: int) -> None:
        message = phrase("Round {number} has already been drawn.", number=number)
        super().__init__("already_drawn", message)


@once
def draw_round(
    club: Club, write: Write, *, evening: Evening, number: int, seed: int | None = None
) -> Revision:
    """`number` is the round that the user means, so two people never draw one each."""
    state = running(club, evening)
    _make_room_for(state, number)
    if state.evening.by_standing and state.in_play:
        message = phrase("A draw by standing needs every table’s result first.")
        raise Refused("tables_in_play", message)
    draw_next(club, write, state, seed)
    return done(club, write, state.evening, "draw")


@once
def draw_again(
    club: Club, write: Write, *, evening: Evening, round_pk: int, seed: int | None = None
) -> Revision:
    state = withdraw_untouched(club, write, running(club, evening), round_pk)
    draw_next(club, write, state, seed)
    return done(club, write, state.evening, "draw")


@once
def seat_by_hand(
    club: Club, write: Write, *, evening: Evening, number: int, tables: Tables, instead: int = 0
) -> Revision:
    """`tables` hold the players' ids in seating order. Whoever else is there sits out.

    `instead` is the id of a round of that number, in which nothing has been entered.
    """
    state = running(club, evening)
    if instead:
        state = withdraw_untouched(club, write, state, instead)
    _make_room_for(state, number)
    seated = [player for players in tables.values() for player in players]
    present = {person.pk for person in state.present}
    if not present.issuperset(seated):
        message = phrase("Someone came or left in the meantime. Check this and save it again.")
        raise OutOfDate("others_came", message)
    if not tables:
        raise Refused("no_tables", phrase("A round needs at least one table."))
    if state.evening.sides == Evening.Sides.FIXED_PAIRS:
        present = {player for pair in state.pairs if present.issuperset(pair) for player in pair}
    _seat(club, write, state, tables, sorted(present.difference(seated)))
    return done(club, write, state.evening, "seat")


@once
def drop_round(
    club: Club, write: Write, *, evening: Evening, round_pk: int, scores_too: bool = False
) -> Revision:
    """The last one that was drawn. Its matches are hidden, and it can be brought back."""
    state = running(club, evening)
    drawn = _last(state, round_pk)
    if drawn.entered and not scores_too:
        raise _entered(drawn)
    state = _withdraw(club, write, state, drawn)
    fewer = int(state.evening.planned_rounds > 1)
    _plan_for(state.evening, state.evening.planned_rounds - fewer)
    return done(club, write, state.evening, "drop", dropped=drawn.pk, fewer=fewer)


def last_replaced(state: EveningState) -> Round | None:
    """The draw that was last dropped or drawn again, if it can come back."""
    row = state.evening.rounds.filter(replaced=True).last()
    return row if row and can_bring_back(row) else None


def can_bring_back(row: Round) -> bool:
    """Whether a replaced round can take its place again, with nothing lost."""
    state = load_evening(row.evening)
    later = state.rounds[row.number - 1 :]
    is_next = len(state.rounds) - len(later) == row.number - 1
    is_free = len(later) <= 1 and not any(drawn.entered for drawn in later)
    is_running = not (state.evening.closed or state.evening.hidden)
    return row.replaced and is_next and is_free and is_running and _fits(row, state)


@once
def bring_back(club: Club, write: Write, *, row: Round) -> Revision:
    row = Round.objects.select_related("evening").get(pk=row.pk)
    state = running(club, row.evening)
    if not can_bring_back(row):
        message = phrase("The evening has moved on, so that round cannot come back.")
        raise OutOfDate("moved_on", message)
    for drawn in state.rounds[row.number - 1 :]:
        _withdraw(club, write, state, drawn)
    Round.objects.filter(pk=row.pk).update(replaced=False)
    drops = club.revisions.filter(action=Revision.Action.EVENING, subject__dropped=row.pk)
    is_owed = len(state.rounds) < row.number and drops.filter(subject__fewer=1).exists()
    planned = max(state.evening.planned_rounds + is_owed, row.number)
    _plan_for(state.evening, min(planned, MOST_ROUNDS))
    show_tables(club, write, state.evening, REPLACED, row.matches.all())
    return done(club, write, state.evening, "bring back")


def withdraw_untouched(
    club: Club, write: Write, state: EveningState, round_pk: int
) -> EveningState:
    drawn = _last(state, round_pk)
    if drawn.entered:
        raise _entered(drawn)
    return _withdraw(club, write, state, drawn)


def draw_next(club: Club, write: Write, state: EveningState, seed: int | None = None) -> None:
    first, *later = plan_rounds(state, seed=seed)
    state.evening.plan = [planned.tables for planned in later]
    state.evening.save(update_fields=["plan"])
    _seat(club, write, state, dict(enumerate(first.tables, 1)), first.out)


def date_of_a_round(club: Club, evening: Evening) -> datetime | date:
    """An evening that is entered afterwards has its day alone."""
    now = timezone.now()
    began_on_its_day = timezone.localdate(evening.created, club.zone) == evening.day
    if club.today == evening.day or (began_on_its_day and now - evening.created < LONGEST_EVENING):
        return now.replace(second=0, microsecond=0)
    return evening.day


def _fits(row: Round, state: EveningState) -> bool:
    """It may have been drawn under other settings."""
    terms, first = Terms.of(state.evening), load(row.matches.earliest("table")).state
    has_partners = len(first.seating.sides) < len(first.sitters)
    return (first.end, first.rules, has_partners) == (
        terms.end,
        terms.rules,
        terms.sides is not Sides.ALONE,
    )


def _make_room_for(state: EveningState, number: int) -> None:
    if number <= len(state.rounds):
        raise AlreadyDrawn(number)
    if number > len(state.rounds) + 1:
        message = phrase("That round was drawn again or dropped in the meantime.")
        raise OutOfDate("round_replaced", message)
    if number > MOST_ROUNDS:
        raise Refused("rounds", phrase("An evening has 1 to {most} rounds.", most=MOST_ROUNDS))
    _plan_for(state.evening, max(state.evening.planned_rounds, number))


def _plan_for(evening: Evening, rounds: int) -> None:
    evening.planned_rounds = rounds
    evening.save(update_fields=["planned_rounds"])


def _last(state: EveningState, round_pk: int) -> Drawn:
    drawn = round_seen(state, round_pk)
    if drawn is not state.rounds[-1]:
        raise AlreadyDrawn(len(state.rounds))
    return drawn


def _entered(drawn: Drawn) -> OutOfDate:
    message = phrase(
        "Scores have been entered in round {number}, so it stays as it is.", number=drawn.number
    )
    return OutOfDate("round_begun", message)


def _withdraw(club: Club, write: Write, state: EveningState, drawn: Drawn) -> EveningState:
    evening = state.evening
    Round.objects.filter(pk=drawn.pk).update(replaced=True)
    Evening.objects.filter(pk=evening.pk).update(plan=[])
    hide_tables(club, write, evening, REPLACED, Match.objects.filter(round=drawn.pk))
    forget_absentees(fresh(club, evening))
    return fresh(club, evening)


def _seat(
    club: Club, write: Write, state: EveningState, tables: Tables, out: Sequence[int]
) -> None:
    evening, people, terms = state.evening, state.people, Terms.of(state.evening)
    row = Round.objects.create(
        evening=evening, number=len(state.rounds) + 1, out=[people[p].entered_as for p in out]
    )
    players, played = club.players.in_bulk(people), date_of_a_round(club, evening)
    for number, seats in sorted(tables.items()):
        size = len(seats)
        new = MatchState(
            sitters=tuple(Sitter(people[player].entered_as, players[player]) for player in seats),
            seating=Seating.singles(size)
            if terms.sides is Sides.ALONE
            else Seating.partners(size, size // 2),
            rules=terms.rules,
            end=terms.end,
            played=played,
        )
        match = create(club, new, at=(row, number))
        subject = {"lineup": new.lineup, "evening": evening.pk}
        revise(club, write.step(str(match.pk)), Revision.Action.START, match=match, subject=subject)
