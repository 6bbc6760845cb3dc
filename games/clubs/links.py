"""Making and revoking links. Each revision names its link in `subject["link"]`."""

from django.utils import timezone

from games.access.links import standing_link
from games.ledger.naming import checked_name
from games.ledger.writes import Write, once, revise
from games.models import Club, Link, Match, Revision


@once
def make_link(club: Club, write: Write, *, kind: str, label: str = "") -> Revision:
    link = Link.objects.create(club=club, kind=Link.Kind(kind), label=label and checked_name(label))
    return revise(club, write, Revision.Action.MAKE_LINK, subject={"link": link.pk})


@once
def make_standing_link(
    club: Club, write: Write, *, kind: str, match: Match | None = None
) -> Revision:
    """Makes the link that every phone scans, unless there is one."""
    link = standing_link(club, kind, match) or Link.objects.create(
        club=club, kind=kind, match=match
    )
    return revise(club, write, Revision.Action.MAKE_LINK, subject={"link": link.pk})


@once
def revoke_link(club: Club, write: Write, *, link: Link) -> Revision:
    club.links.filter(pk=link.pk, revoked=None).update(revoked=timezone.now())
    return revise(club, write, Revision.Action.REVOKE_LINK, subject={"link": link.pk})
