"""How corrected matches stood before, since a sheet may still have them so."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from django.db.models import QuerySet

from games.ledger.loading import CHUNK, load_all
from games.ledger.patches import patched
from games.ledger.spellings import sitter_of
from games.ledger.state import Sitter
from games.ledger.stored_json import Json
from games.models import Club, Player, Revision
from games.transfer.doubles.facts import Facts
from games.transfer.doubles.shelf import facts_of_state
from scoring.entries import Status

MOST_VERSIONS = 20

_CORRECTING = (
    Revision.Action.CORRECT,
    Revision.Action.INSERT,
    Revision.Action.REMOVE,
    Revision.Action.DETAILS,
    Revision.Action.TOTALS,
    Revision.Action.IMPORT,
)


class Corrected(NamedTuple):
    """The ids of the matches that were changed."""

    on_the_site: set[int]
    by_a_file: set[int]
    redated: set[int]


def corrected_in(club: Club) -> Corrected:
    found = Corrected(set(), set(), set())
    rows = _standing(club).filter(action__in=_CORRECTING)
    for match, action, was in rows.values_list("match", "action", "before__header"):
        if "played" in (was or {}):
            found.redated.add(match)
        if action == Revision.Action.IMPORT:
            found.by_a_file.add(match)
        elif _corrects(action, was or {}):
            found.on_the_site.add(match)
    return found


def _corrects(action: str, was: Json) -> bool:
    """Neither a new title nor a table's first slip does."""
    if action == Revision.Action.DETAILS:
        return bool(was.keys() - {"title", "note"})
    return action != Revision.Action.TOTALS or bool(was.get("totals"))


def earlier_facts(
    club: Club, matches: Collection[int], players: Mapping[int, Player]
) -> Iterator[tuple[int, list[Facts]]]:
    """The latest first. A slip that was mended during play is no version of the match."""

    def seater(ids: Sequence[int]) -> tuple[Sitter, ...]:
        return tuple(sitter_of(players.get(pk) or club.players.get(pk=pk)) for pk in ids)

    rest = iter(matches)
    while chunk := list(islice(rest, CHUNK)):
        steps: dict[int, list[tuple[str, Json]]] = defaultdict(list)
        revisions = _standing(club).filter(match__in=chunk).order_by("-pk")
        for pk, action, before in revisions.values_list("match", "action", "before"):
            steps[pk].append((action, before or {}))
        for match, _seats, present in load_all(club, club.matches.filter(pk__in=chunk)):
            state, states = present, []
            for action, patch in steps[match.pk]:
                state = patched(state, patch, seater)
                if action in _CORRECTING:
                    states.append(state)
            kept = [*states[:MOST_VERSIONS], *([state] if match.source_id else ())]
            ended = (one for one in kept if match.source_id or one.status is not Status.PLAYING)
            yield match.pk, list(dict.fromkeys(facts_of_state(club, one) for one in ended))


def _standing(club: Club) -> QuerySet[Revision]:
    return club.revisions.filter(
        match__isnull=False, before__isnull=False, undoes=None, undone_by=None
    )
