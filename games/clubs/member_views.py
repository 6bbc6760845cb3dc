"""A club's members: removing one, handing the club over, and leaving."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import access
from games.access import Need, Visit
from games.access.links import exposed_links
from games.clubs import members
from games.display.form_pages import refusal_as_message
from games.display.posting import write_of
from games.models import Link


@access.club(Need.OWNER)
@require_safe
@never_cache
def member_list(request: HttpRequest, visit: Visit) -> HttpResponse:
    memberships = visit.club.memberships.order_by("-owner", "account__folded")
    rows = memberships.values_list("account_id", "account__username", "owner")
    kinds = set(exposed_links(visit.club).values_list("kind", flat=True))
    exposed = [kind for kind in Link.Kind if kind in kinds]
    context = {"visit": visit, "members": rows, "exposed": exposed}
    return render(request, "clubs/members.html", context)


@access.club(Need.OWNER)
@require_POST
def remove(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    with refusal_as_message(request):
        members.remove_member(visit.club, write_of(request, visit), account_id=pk)
        messages.success(request, _("The member has been removed."))
    return redirect("club-members", visit.club.slug)


@access.club(Need.OWNER)
@require_POST
def hand_over(request: HttpRequest, visit: Visit, pk: int) -> HttpResponse:
    with refusal_as_message(request):
        members.hand_over(visit.club, write_of(request, visit), account_id=pk)
        messages.success(request, _("The club has a new owner. You are still a member."))
        return redirect(visit.club)
    return redirect("club-members", visit.club.slug)


@access.club(Need.MEMBER)
@require_POST
def leave(request: HttpRequest, visit: Visit) -> HttpResponse:
    # The demo club treats everyone as a member, even without an account.
    if visit.account is None:
        raise PermissionDenied
    with refusal_as_message(request):
        members.remove_member(visit.club, write_of(request, visit), account_id=visit.account.pk)
        messages.success(request, _("You have left %(club)s.") % {"club": visit.club.name})
    return redirect("account")
