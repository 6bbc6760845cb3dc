"""The way back from one state of a match to the one before, as a revision keeps it.

A patch holds only what changed: `header`, the old values of the match's own fields; and either
`manches`, the old ones that a run of new ones replaced, or `log`, the length from which it grew.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from games.ledger.state import KeptManche, MatchState, Sitter
from games.ledger.stored_json import (
    Json,
    entry_from_json,
    entry_to_json,
    rules_from_json,
    rules_to_json,
)
from scoring.entries import Log, Status
from scoring.rules import End
from scoring.seating import Seating

Seater = Callable[[Sequence[int]], tuple[Sitter, ...]]


def patch_back(new: MatchState, old: MatchState) -> Json:
    patch: Json = {}
    was, now = _header(old), _header(new)
    if header := {name: value for name, value in was.items() if value != now[name]}:
        patch["header"] = header
    start, were, are = changed_run(old.manches, new.manches)
    if len(were) == len(are) == 1 and (moves := _moves_before(were[0], are[0])) is not None:
        patch["log"] = {"at": start, "moves": moves, "head": were[0].head}
    elif were or are:
        patch["manches"] = {
            "at": start,
            "count": len(are),
            "were": [kept._asdict() | {"entry": entry_to_json(kept.entry)} for kept in were],
        }
    return patch


def patched(state: MatchState, patch: Json, seater: Seater) -> MatchState:
    """The state before the write that made `patch`. `seater` finds the players behind their ids."""
    readers: dict[str, Callable[[Any], Any]] = {
        "sitters": seater,
        "seating": lambda sides: Seating(tuple(map(tuple, sides))),
        "rules": rules_from_json,
        "end": End.parse,
        "played": lambda text: text and (datetime if "T" in text else date).fromisoformat(text),
        "declared": lambda status: status and Status(status),
        "totals": lambda totals: totals and tuple(totals),
    }
    header = patch.get("header", {})
    state = replace(state, **{k: readers[k](v) if k in readers else v for k, v in header.items()})
    if log := patch.get("log"):
        kept = state.manches[log["at"]]
        assert isinstance(kept.entry, Log)
        shorter = replace(kept.entry, moves=kept.entry.moves[: log["moves"]])
        return state.spliced(
            log["at"], log["at"] + 1, kept._replace(entry=shorter, head=log["head"])
        )
    if run := patch.get("manches"):
        were = (KeptManche(**m | {"entry": entry_from_json(m["entry"])}) for m in run["were"])
        return state.spliced(run["at"], run["at"] + run["count"], *were)
    return state


def head_before(state: MatchState, patch: Json) -> str:
    """As `patched(...).head`, but safe for a reader whose state is a write behind the patch."""
    heads = [kept.head for kept in state.manches]
    if log := patch.get("log"):
        heads[log["at"] : log["at"] + 1] = [log["head"]]
    elif run := patch.get("manches"):
        heads[run["at"] : run["at"] + run["count"]] = [kept["head"] for kept in run["were"]]
    return heads[-1] if heads else ""


def changed_run(
    old: Sequence[KeptManche], new: Sequence[KeptManche]
) -> tuple[int, Sequence[KeptManche], Sequence[KeptManche]]:
    """Where two lists of manches part, and what each holds until they agree again."""
    shortest = min(len(old), len(new))
    start = next((i for i in range(shortest) if old[i] != new[i]), shortest)
    tail = next((i for i in range(shortest - start) if old[~i] != new[~i]), shortest - start)
    return start, old[start : len(old) - tail], new[start : len(new) - tail]


def _moves_before(old: KeptManche, new: KeptManche) -> int | None:
    if not (isinstance(old.entry, Log) and isinstance(new.entry, Log)):
        return None
    count = len(old.entry.moves)
    cut = new._replace(head=old.head, entry=replace(new.entry, moves=new.entry.moves[:count]))
    return count if cut == old else None


def _header(state: MatchState) -> Json:
    played = state.played.astimezone(UTC) if isinstance(state.played, datetime) else state.played
    return {
        "sitters": [sitter.entered_as for sitter in state.sitters],
        "seating": [list(side) for side in state.seating.sides],
        "rules": rules_to_json(state.rules),
        "end": str(state.end),
        "played": played and played.isoformat(),
        "declared": state.declared,
        "title": state.title,
        "note": state.note,
        "next_dealer": state.next_dealer,
        "hidden": state.hidden,
        "totals": state.totals and list(state.totals),
    }
