"""The clubs that a visitor can go to."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q

from games.access.links import destination, leads_nowhere, working_links
from games.models import Account, Club, Link, Membership

MOST_PUBLIC_CLUBS = 100


class Door(NamedTuple):
    name: str
    address: str


def memberships_of(account: Account) -> list[Membership]:
    return list(account.memberships.select_related("club").order_by("club__name", "pk"))


def own_clubs(account: Account | None, held: Sequence[Link]) -> list[Door]:
    """By membership or link: to an open evening, else the club, else the newest link's match."""
    memberships = memberships_of(account) if account else []
    doors = {m.club_id: Door(m.club.name, m.club.get_absolute_url()) for m in memberships}
    links = working_links().filter(pk__in=[link.pk for link in held]) if held else ()
    for link in sorted(links, key=lambda link: (not _is_tonights(link), link.match is not None)):
        if link.kind != Link.Kind.INVITE and not leads_nowhere(link):
            is_over = link.evening and not _is_tonights(link)
            address = link.club.get_absolute_url() if is_over else destination(link)
            doors.setdefault(link.club_id, Door(link.club.name, address))
    return list(doors.values())


def _is_tonights(link: Link) -> bool:
    return link.evening is not None and not link.evening.closed


def recordable_clubs(account: Account | None, held: Sequence[Link]) -> list[Club]:
    reach = Q(pk__in=[link.club_id for link in held if link.kind == Link.Kind.KEEP])
    if account:
        reach |= Q(pk__in=account.memberships.values("club"))
    if settings.WIPPEN_DEMO:
        reach |= Q(simulated=True)
    return list(Club.objects.filter(reach).order_by("name", "pk"))


def public_clubs() -> list[Door]:
    """The busiest, by name."""
    clubs = Club.objects.filter(public=True).only("name", "slug").order_by("-changes", "pk")
    return sorted(Door(club.name, club.get_absolute_url()) for club in clubs[:MOST_PUBLIC_CLUBS])
