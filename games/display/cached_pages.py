"""What the cached reading pages share. Their figures are lazy, so a cached page reads none."""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic, TypeVar
from urllib.parse import urlencode

from django.core.cache import cache
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.access import Visit
from games.ledger.loading import load
from games.ledger.state import MatchState
from games.models import Match

Row = TypeVar("Row")

# Longer than any good value, yet too short to let an address fill the cache.
LONGEST_VALUE = 30


class Reading:
    """A page, and what its address asks of it."""

    template: str
    parameters: Sequence[str] = ()

    def __init__(self, request: HttpRequest, visit: Visit) -> None:
        self.request, self.visit, self.club = request, visit, visit.club
        given = ((name, request.GET.get(name, "")[:LONGEST_VALUE]) for name in self.parameters)
        self.asked = {name: value for name, value in given if value}

    def query(self, **changes: object) -> str:
        """The page's own query string, which keys its cache; or that of a page like it."""
        return "?" + urlencode({key: v for key, v in (self.asked | changes).items() if v})

    @cached_property
    def players_url(self) -> str:
        """A player's address is this and an id, which spares a long list its `reverse` calls."""
        return reverse("players", args=[self.club.slug])

    @cached_property
    def matches_url(self) -> str:
        return reverse("matches", args=[self.club.slug])

    def response(self) -> HttpResponse:
        return render(self.request, self.template, {"visit": self.visit, "page": self})


class PagedReading(Reading, Generic[Row]):
    """A page with a list that a large club may have to turn through."""

    parameters: Sequence[str] = ("page",)
    rows_a_page = 60

    def listed(self) -> Sequence[Row]:
        raise NotImplementedError

    @cached_property
    def paged(self) -> "Page[Row]":
        return Paginator(self.listed(), self.rows_a_page).get_page(self.asked.get("page"))

    def previous_page(self) -> str:
        return self.query(page=self.paged.number - 1)

    def next_page(self) -> str:
        return self.query(page=self.paged.number + 1)


def state_shown(visit: Visit, match: Match) -> MatchState:
    """For a page that needs the match at every view. A write loads its own, under the lock."""
    state = cache.get_or_set(f"state:{visit.club.mark}:{match.stamp}", lambda: load(match).state)
    assert isinstance(state, MatchState)
    return state
