"""A table that plays a seeded, simulated evening through the site and keeps every receipt."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from scoring.entries import Manche
from scoring.notation import write_entry
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from trials.installation import Page
from trials.phone import AS_THE_QUEUE, CLUB, Fields, Phone, Unexpected, expect, field_of, new_key

PLAYERS = [f"Player {number}" for number in range(1, 31)]
TWO = Seating.singles(2)
SHARE_OF_LOGS = 0.06


@dataclass
class Save:
    """`gist` tells its entry from others. `landed` is the match that its acknowledgement named."""

    form: str
    path: str
    fields: Fields
    gist: tuple[object, ...] = ()
    key: str = field(default_factory=new_key)
    landed: str = ""


def start(players: list[str], **more: str) -> Save:
    fields = {"player": players, "new": players, "preset": "classic", "until": "open", **more}
    return Save("start", f"{CLUB}matches/new/", fields)


def post(phone: Phone, save: Save, headers: Mapping[str, str] = AS_THE_QUEUE) -> Page:
    fields = {**save.fields, "form": save.form, "key": save.key}
    return phone.post(save.path, fields, headers)


def send(phone: Phone, save: Save) -> str:
    """The address of the match in which it was saved."""
    page = post(phone, save)
    if save.form == "start":
        return expect(page, 302).headers["Location"]
    if expect(page, 200).headers["Wippen-Outcome"] != "saved":
        raise Unexpected(f"{save.form} was not acknowledged")
    return str(json.loads(page.text)["match"])


class Table:
    def __init__(self, phone: Phone, random: Random) -> None:
        self.phone, self.random = phone, random
        self.acknowledged: list[Save] = []
        self.waiting: Save | None = None
        self.url = self._lineup = self._after = ""
        self._evening = self._play()

    def next_save(self) -> Save:
        """One that got no answer comes again, under the same key."""
        if self.url and not self._lineup:
            self._lineup = field_of(expect(self.phone.get(self.url), 200), "lineup")
        self.waiting = self.waiting or next(self._evening)
        return self.waiting

    def save(self) -> Save:
        save = self.next_save()
        self.url = save.landed = send(self.phone, save)
        self._after = save.key if save.gist else ""
        self.acknowledged.append(save)
        self.waiting = None
        return save

    def _play(self) -> Iterator[Save]:
        random = self.random
        yield start(random.sample(PLAYERS, 2))
        while True:
            for _ in range(random.randint(1, 3)):
                way = self._log if random.random() < SHARE_OF_LOGS else self._whole_manche
                yield from way()
            # A rematch also finishes the match, if nobody has.
            for form in ("finish", "rematch")[random.randrange(2) :]:
                yield Save(form, f"{self.url}save/", {})

    def _whole_manche(self) -> Iterator[Save]:
        if self.random.randrange(2):
            points = self.random.randint(0, 11)
            yield self._entry("points", {"points-0": points, "points-1": 11 - points}, points)
        else:
            cards, suit = self.random.randint(20, 32), self.random.randint(4, 9)
            yield self._entry("count", {"cards-0": cards, "suit-0": suit, "rest": 1}, cards, suit)

    def _log(self) -> Iterator[Save]:
        log = simulate_log(self.random, 1, TWO, CLASSIC)
        text = write_entry(Manche(1, log), ["A", "B"], TWO, CLASSIC)
        table, *moves = filter(None, text.splitlines())
        yield self._entry("typed", {"text": table}, "table")
        for line, move in zip(moves, log.moves, strict=True):
            yield self._entry("typed", {"text": line.rpartition(":")[2]}, move.card.code)

    def _entry(self, form: str, fields: Fields, *gist: object) -> Save:
        place = {"after": self._after, "lineup": self._lineup}
        return Save(form, f"{self.url}save/", {**fields, **place}, gist)
