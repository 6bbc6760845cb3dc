"""From a pair of matches to the question that it raises."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from games.ledger.loading import CHUNK
from games.ledger.packing import Packed
from games.models import Manche, Match
from games.transfer.doubles.facts import Facts, Row
from games.transfer.doubles.pairing import Pair, Tie
from games.transfer.doubles.questions import Kind, Note, Question
from games.transfer.doubles.shelf import Held
from scoring.entries import Way
from scoring.rules import End, Until


def places_of(matches: Sequence[Packed], wanted: Collection[int]) -> dict[int, str]:
    sharing = Counter(match.line for match in matches) if wanted else Counter()
    seen: Counter[int] = Counter()
    places = {}
    for index, match in enumerate(matches if wanted else ()):
        seen[match.line] += 1
        if index in wanted:
            number = f".{seen[match.line]}" if sharing[match.line] > 1 else ""
            places[index] = f"{match.line}{number}"
    return places


def as_double(place: str, match: Packed, pair: Pair, held: Held, facts: Facts) -> Question:
    notes = {Note.HIDDEN: held.hidden, Note.RECUT: pair.tie is Tie.RECUT}
    return Question(Kind.DOUBLE, place, match, held, facts, tuple(filter(notes.get, notes)))


def can_change(pair: Pair, held: Held, ours: Facts, theirs: Facts) -> bool:
    if held.hidden or ours.sides != theirs.sides:
        return False
    if pair.tie is Tie.REDATED:
        return bool(held.source and ours.day and not pair.outdated)
    is_by_wins = End.parse(held.end).until is Until.WINS
    return pair.tie is Tie.RESCORED and not (ours.by_totals and is_by_wins)


def as_change(
    double: Question, pair: Pair, ours: Facts, theirs: Facts, *, corrected: bool, ways: list[str]
) -> Question:
    """`theirs` is the club's under the file's names, and `ways` has each manche's way."""
    held, redates = double.held, pair.tie is Tie.REDATED
    lost = [] if redates else list(_lost(ours, theirs, len(ways)))
    only_grows = ours.rows[: len(theirs.rows)] == theirs.rows and not redates
    notes = {
        Note.LOSES_DETAIL: any(ways[index] != Way.POINTS for index in lost),
        Note.LOSES_MANCHES: bool(ways) and (ours.by_totals or len(ours.rows) < len(theirs.rows)),
        Note.CORRECTED: corrected and not only_grows,
        Note.EVENING: held.evening_day is not None,
        Note.IN_PLAY: held.status == Match.Status.PLAYING,
        Note.OTHER_NAMES: theirs.sides != double.facts.sides,
    }
    sides = tuple(side for _own, side in sorted(zip(theirs.places, ours.places, strict=True)))
    found = tuple(filter(notes.get, notes))
    return double._replace(kind=Kind.CHANGE, notes=found, sides=sides, redates=redates)


def ways_of(matches: Collection[int]) -> dict[int, list[str]]:
    ways: dict[int, list[str]] = {match: [] for match in matches}
    rest = iter(matches)
    while chunk := list(islice(rest, CHUNK)):
        manches = Manche.objects.filter(match__in=chunk).order_by("position")
        for match, way in manches.values_list("match", "entry__way"):
            ways[match].append(way)
    return ways


def kept_ends(old: Sequence[Row], new: Sequence[Row]) -> tuple[int, int]:
    """How many manches at the start, and then at the end, a change leaves as they are."""
    shortest = min(len(old), len(new))
    start = next((n for n in range(shortest) if old[n] != new[n]), shortest)
    return start, next((n for n in range(shortest - start) if old[~n] != new[~n]), shortest - start)


def _lost(ours: Facts, theirs: Facts, manches: int) -> Iterator[int]:
    """The club's manches that would go. An unfinished one always does."""
    if ours.by_totals or theirs.by_totals:
        yield from range(manches)
        return
    start, end = kept_ends(theirs.rows, ours.rows)
    yield from range(start, min(manches, len(theirs.rows) - end))
    yield from range(len(theirs.rows), manches)
