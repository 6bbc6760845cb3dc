"""Which evening an address means."""

from django.http import Http404

from games.access import Visit
from games.models import Evening


def evening_of(visit: Visit, pk: int) -> Evening:
    """A hidden one exists for members alone."""
    evening = visit.club.evenings.filter(pk=pk).first()
    if evening is None or (evening.hidden and not visit.is_member):
        raise Http404
    return evening
