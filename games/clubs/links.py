"""Making, revoking and replacing links. A revision of one link names it in `subject["link"]`."""

from collections.abc import Collection

from django.utils import timezone

from games.access.links import exposed_links, standing_link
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


@once
def review_links(club: Club, write: Write, *, replace: Collection[str]) -> Revision:
    """Of the links that a former member may know, it replaces those kinds and keeps the rest."""
    exposed = exposed_links(club).filter(kind__in=replace)
    old = list(exposed.select_related("evening").order_by("pk"))
    exposed.update(revoked=timezone.now())
    Link.objects.bulk_create(
        Link(
            club=club,
            kind=link.kind,
            match_id=link.match_id,
            evening_id=link.evening_id,
            label=link.label,
        )
        for link in old
        # Nobody needs a new way in to an evening that is over.
        if not (link.evening and link.evening.closed)
    )
    subject = {"replaced": [link.pk for link in old]}
    return revise(club, write, Revision.Action.REVOKE_LINK, subject=subject)
