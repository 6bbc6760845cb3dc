"""The club that a command's `--club` names."""

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from games.models import Club
from scoring.names import tidy

MOST_LISTED = 10


def club_named(slug: str) -> Club:
    slug = tidy(slug)
    if found := Club.objects.filter(slug=slug).first():
        return found
    known = list(Club.objects.order_by("slug").values_list("slug", flat=True)[: MOST_LISTED + 1])
    if known:
        words = _("There is no club “%(slug)s”. This site has: %(known)s.")
    else:
        words = _("There is no club “%(slug)s”. This site has no clubs yet.")
    known[MOST_LISTED:] = ["…"] * (len(known) > MOST_LISTED)
    raise CommandError(words % {"slug": slug, "known": ", ".join(known)})
