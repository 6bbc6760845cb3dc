"""From a posted form to a service: its key, and its refusal."""

import hashlib
import re
from collections.abc import Callable

from django import forms
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.access import Visit
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.ledger.writes import Write, new_key
from games.models import Revision

KEY = re.compile(r"[\w-]{8,48}", re.ASCII)

# A retry may differ in these and still be the same write.
NOT_CONTENT = {"csrfmiddlewaretoken", "key", "after"}


def key_fields(request: HttpRequest) -> SafeString:
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="key" value="{}">',
        get_token(request),
        new_key(),
    )


def write_of(request: HttpRequest, visit: Visit) -> Write:
    key = request.POST.get("key", "")
    content = sorted(item for item in request.POST.lists() if item[0] not in NOT_CONTENT)
    digest = hashlib.blake2b(ascii((request.path, content)).encode(), digest_size=16).hexdigest()
    return Write(key if KEY.fullmatch(key) else new_key(), digest, visit.account, visit.link)


def attempt(form: forms.BaseForm, service: Callable[[], Revision]) -> Revision | None:
    """Calls the service if the form is valid. A refusal becomes an error of the form."""
    if form.is_valid():
        try:
            return service()
        except Refused as refusal:
            form.add_error(None, reason_for(refusal))
    return None
