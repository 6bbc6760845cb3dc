"""The queue's writes that have no match on the server to be sent to."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games import access
from games.access import Need, Visit
from games.access.route_marks import Mark, marked
from games.display.posting import KEY
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Match
from games.play import matches, queue_answers
from games.play.entry_forms import UnknownForm, seat_in
from games.play.new_match_form import NewMatchForm
from games.play.queue_answers import dated_write, uuid_in
from games.play.undoing import withdraw
from scoring.names import tidy
from scoring.rules import CLASSIC, OPEN


@access.club(Need.ADD)
@require_POST
@marked(Mark.CHAINS_KEYS)
def save(request: HttpRequest, visit: Visit) -> HttpResponse:
    """An evening's link may only withdraw, and only at that evening's tables."""
    form, target = request.POST.get("form"), request.POST.get("target", "")
    match = (
        visit.club.matches.filter(revisions__key=target).first() if KEY.fullmatch(target) else None
    )
    if not (visit.may_record or (form == "withdraw" and visit.may(Need.ADD, match))):
        raise PermissionDenied
    visit = visit.at(match) if match and form == "withdraw" else visit
    write = dated_write(request, visit)
    try:
        if form == "start":
            return _start(request, visit, write)
        if form == "withdraw" and KEY.fullmatch(target) and target != write.key:
            return queue_answers.saved(visit, withdraw(visit.club, write, key=target), None)
        raise UnknownForm
    except Refused as refusal:
        return queue_answers.dropped(refusal.code, reason_for(refusal))


def _start(request: HttpRequest, visit: Visit, write: Write) -> HttpResponse:
    """The table may have played on by now, so nothing is asked that can wait."""
    posted = request.POST
    seated = posted.getlist("player")
    form = NewMatchForm(posted, club=visit.club, known=None, seated=seated, rules=CLASSIC, end=OPEN)
    if not form.is_valid():
        errors = (str(error) for errors in form.errors.values() for error in errors)
        return queue_answers.dropped("bad_terms", " ".join(errors))
    previous = _previous(visit, posted.get("previous", ""))
    terms = form.terms()
    # As they were sent, since unseen marks may be all that told two players apart back then.
    terms["players"] = [name for name in seated if tidy(name)]
    revision = matches.start(
        visit.club,
        write,
        previous=previous,
        dealer=seat_in(posted.get("dealer", "")),
        seen=posted.get("seen", ""),
        uuid=uuid_in(posted.get("id", "")),
        seen_over="over" in posted,
        **terms,
    )
    return queue_answers.saved(visit, revision, previous)


def _previous(visit: Visit, text: str) -> Match | None:
    uuid = uuid_in(text)
    match = visit.club.matches.filter(uuid=uuid).first() if uuid else None
    return match if match and visit.may(Need.ADD, match) else None
