"""What the phone's queue sends besides a form's fields, and the JSON that it gets back."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.urls import reverse

from games.access import Need, Visit
from games.display.posting import write_of
from games.ledger.loading import load_fresh
from games.ledger.stored_json import Json
from games.ledger.writes import Write
from games.models import Match, Revision
from games.play.dating import made_at
from games.play.live_page import Live
from games.play.snapshot import refusal_of, snapshot_of


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def dated_write(request: HttpRequest, visit: Visit) -> Write:
    """The times are headers, since they differ from try to try and the write stays the same."""
    made, sent = (request.headers.get(f"Wippen-{name}", "") for name in ("Made", "Sent"))
    return replace(write_of(request, visit), made=made_at(made=made, sent=sent))


def uuid_in(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None


def saved(visit: Visit, revision: Revision, sent_to: Match | None) -> JsonResponse:
    """With every match that the write may have changed."""
    match = revision.match
    crosses = revision.action in (Revision.Action.START, Revision.Action.UNDO)
    touched = (match, sent_to, match.previous if match and crosses else None)
    content = {
        "match": reverse("match", args=[visit.club.slug, match.uuid]) if match else "",
        "lineup": revision.subject.get("lineup", ""),
        "late": revision.action == Revision.Action.LATE,
        "snapshots": _snapshots(visit, dict.fromkeys(filter(None, touched))),
    }
    return _answer("saved", content, 200)


def returned(live: Live, outcome: str, status: int) -> JsonResponse:
    snapshot = snapshot_of(Live(live.visit, live.stored))
    return _answer(outcome, {"snapshots": [snapshot], "refusal": refusal_of(live)}, status)


def dropped(code: str, notice: str) -> JsonResponse:
    refusal: Json = {"versions": "", "choices": [], "place": None, "notes": [], "after": ""}
    refusal |= {"code": code, "notice": notice}
    return _answer("dropped", {"snapshots": [], "refusal": refusal}, 409)


def _snapshots(visit: Visit, matches: Iterable[Match]) -> list[Json]:
    fresh = (load_fresh(visit.club, match) for match in matches)
    return [snapshot_of(Live(visit, now)) for now in fresh if visit.may(Need.READ, now.match)]


def _answer(outcome: str, content: Json, status: int) -> JsonResponse:
    return JsonResponse(content, status=status, headers={"Wippen-Outcome": outcome})
