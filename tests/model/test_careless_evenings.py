"""The browser's model plays simulated evenings against the real server."""

from collections import Counter
from pathlib import Path

import pytest

from games.models import Match
from scoring.entries import Points
from scoring.rules import OPEN, End, Until
from tests.evenings import play, state_of, url
from tests.node import run_module

CARELESS = Path(__file__).with_name("careless.js")
ENDS = [OPEN, End(Until.POINTS, 21), End(Until.MANCHES, 2)]


def marks_in(entry):
    if isinstance(entry, Points):
        return ["-".join(map(str, entry.points))]
    opening = " ".join(sorted(card.code for card in entry.table))
    return [opening, *(move.card.code for move in entry.moves)]


def evening(club, server, seed, phones):
    match = play(club, end=ENDS[seed % len(ENDS)])
    given = {"seed": seed, "url": url("match", match), "phones": phones, "steps": 200}
    told = run_module(CARELESS, given, server)
    states = map(state_of, Match.objects.filter(pk__gte=match.pk, hidden=False))
    stored = Counter(mark for s in states for kept in s.manches for mark in marks_in(kept.entry))
    entered, meant = set(told["entered"]), set(told["entered"]) - set(told["givenUp"])
    assert meant, seed
    assert not meant - set(stored), f"lost with seed {seed}"
    assert max(stored.values()) == 1, f"doubled with seed {seed}"
    assert set(stored) <= entered - set(told["withdrawn"]), f"unwanted with seed {seed}"
    return told


def test_two_phones_lose_and_double_nothing(club, server):
    chosen = {code for seed in range(7) for code in evening(club, server, seed, 2)["chosen"]}
    assert chosen >= {"keep", "replace", "both", "next", "rematch", "add", "discard", "mend"}


@pytest.mark.parametrize("seed", range(2))
def test_one_phone_shows_what_the_server_will_say_and_is_asked_nothing(club, server, seed):
    told = evening(club, server, seed, 1)
    assert told["chosen"] == []
    assert len(told["foreseen"]) > 1
    for shown, stored in told["foreseen"]:
        assert shown == stored
