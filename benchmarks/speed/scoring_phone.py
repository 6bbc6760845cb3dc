"""A phone that keeps one match's score, saving as the browser's queue does."""

import json
import secrets
from collections.abc import Iterator
from random import Random
from typing import Any

from benchmarks.speed.client import Answer, Client, Fields, WrongAnswer
from benchmarks.speed.serving import CLUB, Site
from scoring.entries import Action, Move
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log

COUNT = {
    "most-cards": "0",
    "most-suit": "1",
    "owner-10D": "0",
    "owner-AH": "0",
    "rest": "1",
    "wips-0": "1",
}


class Phone:
    def __init__(
        self, site: Site, *, manches: int | None = None, client: Client | None = None, url: str = ""
    ):
        """Opens the empty match at `url`, or starts one that ends after `manches` if given."""
        self.client = client or site.owner
        self.url = url or self._start(site, manches)
        self.manches = 0
        polled = self.client.get(f"{self.url}poll/?version=", Accept="application/json")
        self._follow(json.loads(polled.text))

    def save(self, form: str, fields: Fields) -> Answer:
        own = {"form": form, "key": secrets.token_hex(16), "after": self.head}
        answer = self.client.post(
            f"{self.url}save/",
            {**fields, **own, "lineup": self.lineup},
            status=200,
            Accept="application/json",
        )
        if answer.headers["Wippen-Outcome"] != "saved":
            raise WrongAnswer(f"A {form} was not saved")
        self._follow(json.loads(answer.text)["snapshots"][0])
        return answer

    def count(self) -> Answer:
        self.manches += 1
        return self.save("count", COUNT)

    def tap(self, seed: int) -> Iterator[Answer]:
        """Saves a simulated manche, a move for each step."""
        dealer = (self.manches + 1) % 2
        log = simulate_log(Random(seed), dealer, Seating.singles(2), CLASSIC)
        self.save("opening", {"table": [card.code for card in log.table]})
        self.manches += 1
        for move in log.moves:
            yield self.save("tapped", {"card": move.card.code, "play": _play(move)})

    def _start(self, site: Site, manches: int | None) -> str:
        busiest = site.rows(
            "SELECT name FROM games_player WHERE career != '' ORDER BY career ->> 4 DESC LIMIT 2"
        )
        end = {"until": "manches", "target": str(manches)} if manches else {"until": "open"}
        started = self.client.submit(
            f"{CLUB}matches/new/", {"player": [name for (name,) in busiest], **end}
        )
        return str(started.headers["Location"])

    def _follow(self, snapshot: dict[str, Any]) -> None:
        self.version, self.lineup = snapshot["version"], snapshot["lineup"]
        self.head = snapshot["manches"][-1]["head"] if snapshot["manches"] else ""


def _play(move: Move) -> str:
    targets = " ".join(map(str, move.targets))
    if move.action is Action.TRAIL:
        return "trail"
    if move.action is Action.CAPTURE:
        return f"x {targets}"
    return f"+ {targets} = {move.total}" if move.total else f"+ {targets}"
