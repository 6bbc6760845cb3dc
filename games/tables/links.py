"""The one link of an evening, which its members may revoke and make anew."""

from django.utils import timezone

from games.access.links import evening_link
from games.ledger.writes import Write, once, revise
from games.models import Club, Evening, Link, Revision


@once
def make_link(club: Club, write: Write, *, evening: Evening) -> Revision:
    """Unless it has one."""
    link = evening_link(evening) or club.links.create(kind=Link.Kind.EVENING, evening=evening)
    return revise(club, write, Revision.Action.MAKE_LINK, subject={"link": link.pk})


@once
def revoke_link(club: Club, write: Write, *, link: Link) -> Revision:
    club.links.filter(pk=link.pk, revoked=None).update(revoked=timezone.now())
    return revise(club, write, Revision.Action.REVOKE_LINK, subject={"link": link.pk})
