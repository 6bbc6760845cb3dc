"""Scoring a game on the phone alone. The server hands out the page, and hears of no game."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import access
from games.access.reachable_clubs import recordable_clubs


@access.anyone
@require_safe
def play(request: HttpRequest) -> HttpResponse:
    return render(request, "play/own/page.html")


@access.anyone
@require_safe
def clubs(request: HttpRequest) -> HttpResponse:
    """Where this phone may keep its games."""
    found = recordable_clubs(access.account_of(request), access.held_links(request))
    listed = [{"name": club.name, "url": club.get_absolute_url()} for club in found]
    return JsonResponse({"clubs": listed}, headers={"Cache-Control": "no-store"})
