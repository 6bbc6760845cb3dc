"""Holds a database against what its tables were told. Each function returns the faults it finds."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from trials.database import FIGURES, ask, contents
from trials.installation import Installation
from trials.tables import Save, Table


@dataclass
class Sheet:
    """A match: its status, and for each manche the key that began it and the gist of its entry."""

    status: str = "playing"
    manches: list[tuple[object, ...]] = field(default_factory=list)


def saves_astray(site: Installation, tables: Sequence[Table]) -> list[str]:
    """A save that was not acknowledged may be there or not, but only whole."""
    history = ask(
        site, "SELECT r.key, m.uuid FROM games_revision r JOIN games_match m ON m.id = r.match_id"
    )
    times, landed = (
        Counter(key for key, _ in history),
        {key: UUID(str(id_)) for key, id_ in history},
    )
    faults, expected = [], {}
    for table in tables:
        saves = [(save, UUID(save.landed.split("/")[-2])) for save in table.acknowledged]
        faults += [
            f"The acknowledged {save.form} {save.key} is in the history {times[save.key]} times."
            for save, _match in saves
            if times[save.key] != 1
        ]
        if table.waiting and table.waiting.key in landed:
            saves.append((table.waiting, landed[table.waiting.key]))
        expected.update(_told(saves))
    stored = _stored(site)
    return faults + [
        f"Match {match} should be {expected.get(match)}, but is {stored.get(match)}."
        for match in expected.keys() | stored.keys()
        if expected.get(match) != stored.get(match)
    ]


def figures_astray(site: Installation) -> list[str]:
    before = contents(site, FIGURES)
    site.run("rebuild")
    after = contents(site, FIGURES)
    return [f"A rebuild changed games_{name}." for name in FIGURES if before[name] != after[name]]


def _told(saves: Iterable[tuple[Save, UUID]]) -> dict[UUID, Sheet]:
    sheets: dict[UUID, Sheet] = {}
    sheet = Sheet()
    for save, match in saves:
        if save.form in ("finish", "rematch"):
            sheet.status = "finished"
        sheet = sheets.setdefault(match, Sheet())
        if save.form == "typed" and save.gist != ("table",):
            sheet.manches[-1] += save.gist
        elif save.gist:
            sheet.manches.append((save.key, *save.gist))
    return sheets


def _stored(site: Installation) -> dict[UUID, Sheet]:
    rows = ask(
        site,
        "SELECT m.uuid, m.status, n.key, CAST(n.entry AS text) FROM games_match m"
        " LEFT JOIN games_manche n ON n.match_id = m.id"
        " WHERE m.source_id IS NULL ORDER BY n.position",
    )
    sheets: dict[UUID, Sheet] = {}
    for match, status, key, entry in rows:
        sheet = sheets.setdefault(UUID(str(match)), Sheet(status))
        if key:
            sheet.manches.append((key, *_gist(json.loads(entry))))
    return sheets


def _gist(entry: dict[str, Any]) -> list[object]:
    if entry["way"] == "points":
        return [entry["points"][0]]
    if entry["way"] == "count":
        return [entry["claims"][0]["cards"], entry["claims"][0]["suit"]]
    return ["table", *(move[0] for move in entry["moves"])]
