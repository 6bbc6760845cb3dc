"""Saves as a phone's queue posts them."""

from datetime import timedelta
from typing import NamedTuple

from django.urls import reverse

from games.ledger.writes import new_key
from games.models import Match
from tests.evenings import state_of, url

# A phone's clock may be years out.
CLOCK = 1_000_000_000_000


class Answer(NamedTuple):
    outcome: str
    content: dict

    @property
    def choices(self):
        return {choice["code"]: choice for choice in self.content["refusal"]["choices"]}


def points(*scores):
    return {"form": "points"} | {f"points-{side}": score for side, score in enumerate(scores)}


def send(client, to, fields, *, key=None, ago=timedelta()):
    """`to` is a match, whose head the save follows unless it says otherwise, or a club."""
    if isinstance(to, Match):
        state, address = state_of(to), url("match-save", to)
        fields = {"after": state.head, "lineup": state.lineup} | fields
    else:
        address = reverse("club-save", args=[to.slug])
    headers = {
        "Accept": "application/json",
        "Wippen-Made": str(CLOCK - ago // timedelta(milliseconds=1)),
        "Wippen-Sent": str(CLOCK),
    }
    answer = client.post(address, fields | {"key": key or new_key()}, headers=headers)
    return Answer(answer["Wippen-Outcome"], answer.json())
