"""The administrator's page: the site's accounts, and the state of its data."""

from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import access
from games.accounts import services
from games.backups.losses import accept_losses
from games.display.form_pages import confidential, form_page
from games.display.qr_codes import address_of
from games.models import Account
from scoring.names import fold, tidy

ACCOUNTS_A_PAGE = 25


@access.administrator
@form_page
@confidential
def administration(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        accept_losses(request.POST.getlist("backup"))
        return redirect("administration")
    name = tidy(request.GET.get("name", ""))[:200]
    found = Account.objects.filter(folded__contains=fold(name)).order_by("folded")
    page = Paginator(found, ACCOUNTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "accounts/administration.html", {"page": page, "name": name})


@access.administrator
@require_POST
@confidential
def reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=pk)
    path = reverse("reset", args=[account.pk, default_token_generator.make_token(account)])
    context = {"account": account, "address": address_of(request, path)}
    return render(request, "accounts/reset_link.html", context)


@access.administrator
@require_POST
def make_administrator(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=pk)
    services.make_administrator(account)
    messages.success(request, _("%(name)s is now an administrator.") % {"name": account.username})
    return redirect("administration")
