"""Opening a link, and accepting an invitation."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import access
from games.access.links import destination, working_links
from games.accounts.admission import dead_link, let_in
from games.accounts.forms import NewAccountForm
from games.clubs.members import accept_invitation
from games.display.form_pages import (
    confidential,
    form_page,
    posted,
    refusal_as_message,
    refusal_on,
    render_form,
)
from games.models import Link


@access.anyone
@require_safe
@confidential
def open_link(request: HttpRequest, secret: str, television: bool = False) -> HttpResponse:
    """It uses nothing up, since chat apps open every link that is sent, for a preview."""
    link = working_links().filter(secret=secret).first() if secret.isprintable() else None
    if link is None or (link.match and link.match.hidden):
        return dead_link(request)
    access.hold_link(request, link)
    if television and link.match:
        return redirect("scoreboard", link.club.slug, link.match.uuid)
    return redirect(destination(link))


@access.anyone
@form_page
@confidential
def join(request: HttpRequest, pk: int) -> HttpResponse:
    held = (link for link in access.held_links(request) if link.kind == Link.Kind.INVITE)
    invitation = next((link for link in held if link.pk == pk), None)
    account = access.account_of(request)
    if account and (club := account.memberships.filter(club__links=pk).first()):
        # A second tap on the button, or the owner trying out the link.
        messages.info(request, _("You are a member of %(club)s.") % {"club": club.club.name})
        return redirect(club.club)
    if invitation is None:
        return dead_link(request)
    if account and request.method == "POST":
        with refusal_as_message(request):
            accept_invitation(invitation, account)
        return redirect(request.path)
    form = NewAccountForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            account = form.account()
            accept_invitation(invitation, account)
            let_in(request, account)
            return redirect(request.path)
        account = None
    return render_form(request, "clubs/join.html", form, club=invitation.club, account=account)
