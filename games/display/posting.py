"""From a posted form to a service: its key, and its refusal."""

import hashlib
import re
from collections.abc import Callable
from datetime import timedelta

from django import forms
from django.http import HttpRequest, QueryDict
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.access import Visit
from games.access.route_marks import Mark, marks_of
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.ledger.writes import Write, new_key
from games.models import Club, Revision

KEY = re.compile(r"[\w-]{8,48}", re.ASCII)
ID = re.compile(r"[0-9]{1,18}")

# A retry may differ in these and still be the same write.
NOT_CONTENT = {"csrfmiddlewaretoken", "key", "after"}


def key_fields(request: HttpRequest) -> SafeString:
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="key" value="{}">',
        get_token(request),
        new_key(),
    )


def write_of(
    request: HttpRequest, visit: Visit, *, repeats_within: timedelta | None = None
) -> Write:
    """The same form with the same content is a repeat: for ever, or for `repeats_within`."""
    key = request.POST.get("key", "")
    content = sorted(item for item in request.POST.lists() if item[0] not in NOT_CONTENT)
    digest = _digest(request.path, content)
    if not KEY.fullmatch(key):
        key = new_key()
    elif request.resolver_match and Mark.CHAINS_KEYS not in marks_of(request):
        key = _key_of_this_use(visit.club, key, digest, repeats_within)
    return Write(key, digest, visit.account, visit.link)


def is_repeat(club: Club, write: Write) -> bool:
    """For a form that would no longer be valid, now that it has been saved."""
    return club.revisions.filter(key=write.key, digest=write.digest).exists()


def ids_in(posted: QueryDict, name: str) -> list[int]:
    """Whatever cannot be an id is passed over."""
    return [int(text) for text in posted.getlist(name) if ID.fullmatch(text)]


def id_in(posted: QueryDict, name: str) -> int:
    """0, which is nobody's, if there is none."""
    return next(iter(ids_in(posted, name)), 0)


def attempt(form: forms.BaseForm, service: Callable[[], Revision]) -> Revision | None:
    """Calls the service if the form is valid. A refusal becomes an error of the form."""
    if form.is_valid():
        try:
            return service()
        except Refused as refusal:
            form.add_error(None, reason_for(refusal))
    return None


def _key_of_this_use(club: Club, key: str, digest: str, repeats_within: timedelta | None) -> str:
    """Back shows a form with its spent key. The next follows from it, so a double tap shares it."""
    while earlier := club.revisions.filter(key=key).only("club", "digest", "created").first():
        is_recent = repeats_within is None or timezone.now() - earlier.created < repeats_within
        if earlier.digest == digest and is_recent:
            break
        key = _digest(key, digest)
    return key


def _digest(*parts: object) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=16).hexdigest()
