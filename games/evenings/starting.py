"""Starting an evening."""

from games.evenings.attending import Arrivals, admit
from games.evenings.terms import Terms, checked
from games.evenings.writes import done
from games.ledger.refusals import Refused
from games.ledger.writes import Write, once
from games.models import Club, Evening, Link, Revision
from scoring.phrases import phrase

MOST_EVENINGS = 5_000


class AlreadyOpen(Refused):
    """Two people who each start tonight's evening most likely mean one."""

    def __init__(self, evening: Evening) -> None:
        message = phrase("An evening of {day} is already open.", day=evening.day)
        super().__init__("already_open", message)
        self.evening = evening


@once
def start(
    club: Club, write: Write, *, terms: Terms, arrivals: Arrivals, another: bool = False
) -> Revision:
    """The revision names it in `subject["evening"]`. With `another`, a day may have two open."""
    terms = checked(club, terms)
    if club.evenings.count() >= MOST_EVENINGS:
        message = phrase("A club has at most {most} evenings.", most=MOST_EVENINGS)
        raise Refused("too_many_evenings", message)
    rival = club.evenings.filter(day=terms.day, closed=False, hidden=False).last()
    if rival and not another:
        raise AlreadyOpen(rival)
    evening = Evening.objects.create(club=club, **terms.fields())
    Link.objects.create(club=club, kind=Link.Kind.EVENING, evening=evening)
    admit(club, evening, arrivals)
    return done(club, write, evening, "start")
