"""The phones at an evening's tables, and the secretary's page of what they sent too late."""

from django.test import Client
from django.urls import reverse

from games.access.links import evening_link
from games.evenings import rounds
from games.ledger.writes import Write, new_key
from games.tables.late_offers import offers_at
from tests.evenings import state_of
from tests.queued_saves import points, send


def at(evening, route):
    return reverse(route, args=[evening.club.slug, evening.pk])


def code_of(evening):
    return reverse("link", args=[evening_link(evening).secret])


def scanned(evening, client=None):
    client = client or Client()
    client.get(code_of(evening))
    return client


def redraw(evening):
    drawn = evening.rounds.filter(replaced=False).latest("number")
    rounds.draw_again(evening.club, Write(), evening=evening, round_pk=drawn.pk, seed=2)


class Offline:
    """A phone that goes on from the match as it is now, whatever happens to it on the server."""

    def __init__(self, client, match):
        state = state_of(match)
        self.client, self.match, self.head, self.lineup = client, match, state.head, state.lineup

    def enter(self, fields):
        key, seen = new_key(), {"after": self.head, "lineup": self.lineup}
        answer = send(self.client, self.match, fields | seen, key=key)
        self.head = key if answer.outcome == "saved" else self.head
        return answer

    def score(self, *manches):
        return [self.enter(points(*scores) | {"accept": "yes"}).outcome for scores in manches]

    def declare(self, form, **fields):
        return send(self.client, self.match, {"form": form, **fields})


def offers(evening):
    evening.refresh_from_db()
    return offers_at(evening)


def decision(offer, do=None):
    """The form of that offer, as its page has it now."""
    version = offer.stored.match.version
    return {"key": new_key(), "late": offer.late.key, "version": version, "do": do or offer.taking}


def decide(client, evening, form):
    return client.post(at(evening, "evening-late"), form, follow=True).text
