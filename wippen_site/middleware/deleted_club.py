"""A club can be deleted between any two queries of a request that has been let in."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from games.backups.troubles import trouble_in
from games.display import fault_views
from games.ledger.writes import ClubDeleted
from games.models import Club


class DeletedClubMiddleware:
    """Whatever then fails, the request gets the answer that it would have got a moment later."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Http404 | PermissionDenied) or trouble_in(error):
            return None
        slug = request.resolver_match and request.resolver_match.kwargs.get("slug")
        # An invitation finds its club without a slug.
        is_gone = isinstance(error, Club.DoesNotExist | ClubDeleted)
        if is_gone or (slug and not Club.objects.filter(slug=slug).exists()):
            return fault_views.not_found(request)
        return None
