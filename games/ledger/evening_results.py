"""Keeps an evening in step with its matches: who came, who sits out, and the stored places."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from django.db.models import F, QuerySet

from games.ledger.evening_state import EveningState, load_evening
from games.ledger.refusals import Refused
from games.ledger.state import MatchState
from games.models import Attendance, Evening, Match, Player, Round
from scoring.draw.evening import MOST_PLAYERS
from scoring.phrases import phrase

_PLACED = ("rank", "points", "wins", "line")


def follow_table(match: Match, old: MatchState, new: MatchState) -> None:
    """After its players changed, or it was hidden or brought back. `settle` comes next."""
    row = Round.objects.get(matches=match)
    if row.replaced and not new.hidden:
        message = phrase("This table’s round was drawn again or dropped, so it stays hidden.")
        raise Refused("round_replaced", message)
    if row.out and all(leaver["table"] != match.table for leaver in row.leavers):
        _trade_places(row, *([sitter.player.pk for sitter in s.sitters] for s in (old, new)))


def follow_scores(evening: int) -> None:
    """For a write that leaves everyone in their seat. An open evening stores no figures."""
    if not Evening.objects.filter(pk=evening, closed=False).update(version=F("version") + 1):
        settle(Evening.objects.get(pk=evening))


def settle(evening: Evening) -> None:
    """Checks the seating, counts in whoever has a seat, and stores the places. Needs the lock."""
    outdate_evenings(Evening.objects.filter(pk=evening.pk))
    state = load_evening(evening)
    _check_seating(state)
    if _count_in(state):
        state = load_evening(evening)
    _store_places(state)


def outdate_evenings(evenings: QuerySet[Evening]) -> None:
    evenings.update(version=F("version") + 1)


def evenings_of(players: Collection[Player]) -> QuerySet[Evening]:
    return Evening.objects.filter(
        pk__in=Attendance.objects.filter(player__in=players).values("evening")
    )


def check_size(players: int) -> None:
    if players > MOST_PLAYERS:
        message = phrase("An evening holds {most} players at most.", most=MOST_PLAYERS)
        raise Refused("too_many", message)


def _trade_places(row: Round, were: Sequence[int], are: Sequence[int]) -> None:
    """Whoever gives their seat to someone who was sitting out, sits out instead."""
    came = Attendance.objects.filter(evening=row.evening_id, player__in=[*were, *are])
    spelling = dict(came.values_list("player", "entered_as"))
    risen = [spelling[p] for p in were if p not in are and p in spelling]
    seated = [spelling[p] for p in are if p not in were and spelling.get(p) in row.out]
    traded = dict(zip(seated, risen, strict=False))
    row.out = [traded.get(one, one) for one in row.out]
    row.save(update_fields=["out"])


def _check_seating(state: EveningState) -> None:
    for drawn in state.rounds:
        shown = [table for table in drawn.tables if not table.result.hidden]
        for player in _twice(player for table in shown for player in table.own_players):
            one, other, *_ = (table.number for table in shown if player in table.own_players)
            message = phrase(
                "{name} cannot sit at both table {one} and table {other} in round {round}. "
                "Two players can be swapped on the evening’s page.",
                name=state.people[player].name,
                one=one,
                other=other,
                round=drawn.number,
            )
            raise Refused("seated_twice", message)


def _twice(players: Iterable[int]) -> list[int]:
    return [player for player, seats in Counter(players).items() if seats > 1]


def _count_in(state: EveningState) -> bool:
    seated = {p for drawn in state.rounds for table in drawn.tables for p in table.own_players}
    new = [state.people[player] for player in seated - {person.pk for person in state.came}]
    check_size(len(state.came) + len(new))
    latest = state.rounds[-1] if state.rounds else None
    Attendance.objects.bulk_create(
        Attendance(
            evening=state.evening,
            entered_as_id=person.entered_as,
            player_id=person.pk,
            present=bool(latest and latest.table_of(person.pk)),
        )
        for person in new
    )
    return bool(new)


def _store_places(state: EveningState) -> None:
    evening = state.evening
    if not evening.closed or evening.hidden:
        evening.attendances.exclude(rank=None).update(rank=None, points="", wins="", line=None)
        return
    figures = {
        player: (place.rank, str(place.points), str(place.wins), line)
        for line, place in enumerate(state.standing)
        for player in place.players
    }
    for pk, player, *stored in evening.attendances.values_list("pk", "player", *_PLACED):
        if tuple(stored) != figures[player]:
            changed = dict(zip(_PLACED, figures[player], strict=True))
            Attendance.objects.filter(pk=pk).update(**changed)
