"""Merging two spellings of one person, and parting them again."""

from django.db.models import Min, Q, QuerySet

from games.ledger.doubts import end_doubts, end_doubts_naming, end_doubts_of_those_who_met
from games.ledger.evening_results import evenings_of, settle
from games.ledger.loading import load
from games.ledger.rating_replay import replay
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.saving import save_all
from games.ledger.spellings import sitter_of, spellings_of
from games.ledger.writes import Write, once, revise
from games.models import Attendance, Club, Match, Player, Revision, Seat
from games.players.editing import tell_the_tables
from scoring.phrases import phrase
from scoring.seating import MIN_PLAYERS


class SatTogether(Refused):
    def __init__(self, one: Player, other: Player, match: Match) -> None:
        day = match.day or phrase("No date")
        facts = {
            "one": one.name,
            "other": other.name,
            "match": phrase("{title}, {day}", title=match.title, day=day) if match.title else day,
        }
        if match.hidden:
            message = phrase(
                "{one} and {other} both sat in a match that is hidden ({match}).", **facts
            )
        else:
            message = phrase(
                "{one} and {other} sat in the same match ({match}), so they are two people.",
                **facts,
            )
        super().__init__("sat_together", message)
        self.match = match


@once
def merge(club: Club, write: Write, *, spelling: Player, into: Player) -> Revision:
    """The matches of `spelling` become those of `into`, whose name and marks stay."""
    spelling, into = club.players.get(pk=spelling.pk), club.players.get(pk=into.pk)
    if spelling == into:
        raise Refused("one_player", phrase("Choose two different players to merge."))
    if spelling.merged_into_id or into.merged_into_id:
        raise OutOfDate(
            "already_merged", phrase("One of these players was merged in the meantime.")
        )
    shared = Match.objects.filter(seats__player=spelling).filter(seats__player=into)
    _leave_discarded_draws(club, write, spelling, shared)
    if match := shared.order_by("order").first():
        raise SatTogether(spelling, into, match)
    if evening := evenings_of([spelling]).filter(attendances__player=into).order_by("day").first():
        message = phrase(
            "{one} and {other} were both at the evening of {day}, so they are two people.",
            one=spelling.name,
            other=into.name,
            day=evening.day,
        )
        raise Refused("came_together", message)
    end_doubts_naming(spelling)
    if into.resembles_id:
        end_doubts([into.pk])
    Player.objects.filter(pk=spelling.pk).update(merged_into=into)
    _hand_over(club, Q(player=spelling), spelling, into)
    end_doubts_of_those_who_met(club)
    return revise(
        club, write, Revision.Action.MERGE, subject={"player": spelling.pk, "into": into.pk}
    )


@once
def unmerge(club: Club, write: Write, *, spelling: Player) -> Revision:
    """The spelling gets back its own seats, and those of any that were merged into it."""
    spelling = club.players.get(pk=spelling.pk)
    if spelling.merged_into_id is None:
        raise OutOfDate("merge_undone", phrase("This merge has already been undone."))
    holder = sitter_of(spelling).player
    own = [spelling, *spellings_of(spelling, list(club.players.all()))]
    Player.objects.filter(pk=spelling.pk).update(merged_into=None)
    _hand_over(club, Q(player=holder, entered_as__in=own), holder, spelling)
    subject = {"player": spelling.pk, "into": spelling.merged_into_id}
    return revise(club, write, Revision.Action.UNMERGE, subject=subject)


def _leave_discarded_draws(
    club: Club, write: Write, spelling: Player, shared: QuerySet[Match]
) -> None:
    """Someone who was ticked twice may have been drawn to one table, where nobody then played."""
    discarded = shared.filter(round__replaced=True, manches=None, late_saves=None)
    changes = [
        (stored, stored.state.without(spelling.pk), Revision.Action.DETAILS)
        for stored in map(load, discarded)
        if not stored.state.has_score and len(stored.state.sitters) > MIN_PLAYERS
    ]
    save_all(club, write, changes)


def _hand_over(club: Club, which: Q, giver: Player, taker: Player) -> None:
    """`which` finds the seats, and the evenings' attendances."""
    seats, attendances = Seat.objects.filter(which), Attendance.objects.filter(which)
    evenings = {
        *attendances.values_list("evening"),
        *seats.filter(match__evening__isnull=False).values_list("match__evening"),
    }
    since = seats.filter(counts=True).aggregate(first=Min("order"))["first"]
    seats.update(player=taker)
    attendances.update(player=taker)
    for evening in club.evenings.filter(pk__in=[pk for (pk,) in evenings]):
        settle(evening)
    tell_the_tables(taker)
    if since:
        replay(club, since=since, players={giver.pk, taker.pk})
