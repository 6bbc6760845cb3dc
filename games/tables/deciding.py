"""Taking or leaving what a table sent too late."""

from games.evenings.rounds import bring_back
from games.ledger.evening_results import outdate_evenings
from games.ledger.loading import Stored, load_fresh
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.saving import save, store_match
from games.ledger.writes import Write, once, outdate_pages, revise
from games.models import Club, Evening, LateSave, Revision
from games.play.late_saves import announce, taken_keys
from games.tables.late_offers import Offer, Taking
from scoring.phrases import phrase


@once
def take(club: Club, write: Write, *, late: LateSave, version: int, taking: Taking) -> Revision:
    """`version` is the match's as the secretary saw it, and `taking` what the button promised."""
    stored = load_fresh(club, late.match)
    if late.key in taken_keys(stored.match):
        return revise(club, write, Revision.Action.EVENING)
    evening, row = _evening_as_seen(stored, version), stored.match.round
    if evening.hidden:
        raise Refused("evening_hidden", phrase("This evening is hidden. Bring it back first."))
    offer = Offer(evening, late, stored)
    if offer.taking is not taking:
        raise _changed()
    state = offer.taken
    if taking is Taking.WITH_ITS_DRAW and row:
        bring_back(club, write.step("draw"), row=row)
        stored = load_fresh(club, late.match)
    elif taking is Taking.OUTSIDE:
        store_match(stored.match, {"evening": None, "round": None, "table": None})
    stored.match.late_saves.update(waiting=False)
    outdate_evenings(club.evenings.filter(pk=evening.pk))
    outdate_pages(club)
    subject = {"evening": evening.pk, "late": late.key}
    return save(club, write, stored, state, Revision.Action.TAKE_LATE, subject=subject)


@once
def leave(club: Club, write: Write, *, late: LateSave, version: int) -> Revision:
    stored = load_fresh(club, late.match)
    if late.key in taken_keys(stored.match):
        raise OutOfDate("taken", phrase("Someone has taken these scores in the meantime."))
    saves = stored.match.late_saves
    if saves.filter(after=late.key).exists() or saves.filter(pk=late.pk, waiting=True).exists():
        _evening_as_seen(stored, version)
        saves.filter(pk=late.pk).update(waiting=False)
        announce(club, stored.match)
    return revise(club, write, Revision.Action.EVENING)


def _evening_as_seen(stored: Stored, version: int) -> Evening:
    if stored.match.evening is None or stored.match.version != version:
        raise _changed()
    return stored.match.evening


def _changed() -> OutOfDate:
    message = phrase("This table or its evening changed in the meantime. Look again, and choose.")
    return OutOfDate("table_changed", message)
