"""What every write to an evening does first and last."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import OuterRef, QuerySet, Subquery

from games.ledger.evening_results import settle
from games.ledger.evening_state import Drawn, EveningState, load_evening
from games.ledger.loading import Stored, load
from games.ledger.refusals import OutOfDate
from games.ledger.saving import save_all
from games.ledger.state import MatchState
from games.ledger.stored_json import Json
from games.ledger.writes import Write, revise
from games.models import Club, Evening, Match, Revision
from scoring.phrases import phrase


def fresh(club: Club, evening: Evening) -> EveningState:
    """The evening as it is now that the club is locked."""
    return load_evening(club.evenings.get(pk=evening.pk))


def running(club: Club, evening: Evening) -> EveningState:
    state = fresh(club, evening)
    if state.evening.hidden:
        raise OutOfDate("evening_hidden", phrase("This evening is hidden. Bring it back first."))
    if state.evening.closed:
        raise OutOfDate("evening_closed", phrase("This evening is closed. Reopen it first."))
    return state


def round_seen(state: EveningState, pk: int) -> Drawn:
    for drawn in state.rounds:
        if drawn.pk == pk:
            return drawn
    message = phrase("That round was drawn again or dropped in the meantime.")
    raise OutOfDate("round_replaced", message)


def done(club: Club, write: Write, evening: Evening, did: str, **facts: int) -> Revision:
    settle(evening)
    return revise(club, write, Revision.Action.EVENING, subject=_subject(evening, did) | facts)


def change_tables(
    club: Club,
    write: Write,
    evening: Evening,
    did: str,
    changes: Iterable[tuple[Stored, MatchState, Revision.Action]],
) -> None:
    save_all(club, write, changes, subject=_subject(evening, did))


def hide_tables(
    club: Club, write: Write, evening: Evening, did: str, matches: QuerySet[Match]
) -> None:
    shown = map(load, matches.filter(hidden=False))
    hidden = [(one, replace(one.state, hidden=True), Revision.Action.HIDE) for one in shown]
    change_tables(club, write, evening, did, hidden)


def show_tables(
    club: Club, write: Write, evening: Evening, did: str, matches: QuerySet[Match]
) -> None:
    """Those that `hide_tables` hid for that reason. One that was hidden by itself stays so."""
    hidings = Revision.objects.filter(match=OuterRef("pk"), action=Revision.Action.HIDE)
    hidden = matches.filter(hidden=True).annotate(
        hiding=Subquery(hidings.order_by("-pk").values("subject")[:1])
    )
    own = (load(match) for match in hidden if match.hiding == _subject(evening, did))
    shown = [(one, replace(one.state, hidden=False), Revision.Action.UNHIDE) for one in own]
    change_tables(club, write, evening, did, shown)


def _subject(evening: Evening, did: str) -> Json:
    return {"evening": evening.pk, "did": did}
