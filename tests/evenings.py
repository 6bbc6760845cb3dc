"""Matches for tests, made through the services."""

from django.urls import reverse

from games.ledger.loading import load
from games.ledger.writes import Write
from games.models import Match
from games.play import matches
from games.play.entering import Choices, enter
from scoring.entries import Points

PASSWORD = "ten of diamonds"


def state_of(match):
    return load(Match.objects.get(pk=match.pk)).state


def add_manche(match, given):
    """`given` is an entry, typed moves, or a plain tuple of points."""
    state = state_of(match)
    return enter(
        match.club,
        Write(),
        match=match,
        given=Points(given) if type(given) is tuple else given,
        after=state.head,
        lineup=state.lineup,
        choices=Choices(accept=True, play_on=True),
    )


def play(club, players=("Anne", "Bruno"), manches=(), *, finish=False, **details):
    match = matches.start(club, Write(), players=players, **details).match
    for given in manches:
        add_manche(match, given)
    if finish:
        matches.finish(club, Write(), match=match)
    match.refresh_from_db()
    return match


def url(name, match, *more):
    return reverse(name, args=[match.club.slug, match.uuid, *more])
