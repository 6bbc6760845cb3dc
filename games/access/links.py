"""Which links work, and where they lead."""

from django.db.models import Q, QuerySet
from django.urls import reverse

from games.models import Club, Evening, Link, Match, Revision


def working_links() -> QuerySet[Link]:
    links = Link.objects.filter(revoked=None).select_related("club", "match", "evening")
    return links.order_by("-pk")


def recording_links() -> QuerySet[Link]:
    tonight = Q(kind=Link.Kind.EVENING, evening__closed=False, evening__hidden=False)
    return Link.objects.filter(Q(kind=Link.Kind.KEEP) | tonight, revoked=None)


def leads_nowhere(link: Link) -> bool:
    return any(shown and shown.hidden for shown in (link.match, link.evening))


def evening_link(evening: Evening) -> Link | None:
    return evening.links.filter(revoked=None).order_by("pk").first()


def standing_link(club: Club, kind: str, match: Match | None = None) -> Link | None:
    """A labelled link was made for someone, and is revoked with them: it is not for everyone."""
    return club.links.filter(revoked=None, kind=kind, match=match, label="").order_by("pk").first()


def exposed_links(club: Club) -> QuerySet[Link]:
    """Those that a former member may know, until the owner has replaced or kept them."""
    departure = Q(action=Revision.Action.REMOVE_MEMBER)
    review = Q(action=Revision.Action.REVOKE_LINK, subject__has_key="replaced")
    latest = club.revisions.filter(departure | review, match=None).last()
    if latest is None or latest.action != Revision.Action.REMOVE_MEMBER:
        return club.links.none()
    return club.links.filter(revoked=None, created__lte=latest.created)


def destination(link: Link) -> str:
    if link.kind == Link.Kind.INVITE:
        return reverse("join", args=[link.pk])
    if link.evening_id:
        return reverse("evening-table", args=[link.club.slug, link.evening_id])
    if link.match:
        return reverse("match", args=[link.club.slug, link.match.uuid])
    return link.club.get_absolute_url()
