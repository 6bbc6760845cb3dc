"""Finds the fingerprint that version 1 gave a match, where it folded a name in another way."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import count, islice, product

from games.ledger.packing import Packed
from games.models import Club
from games.transfer.fingerprints import digest_of_keys
from games.transfer.past_imports import standing_matches
from scoring.former_names import former_fold
from scoring.names import fold

MOST_SPELLINGS_OF_A_TABLE = 256
_NUMBER = re.compile(r" \(\d+\)$")


def restore_fingerprints(club: Club, matches: list[Packed]) -> None:
    """Each stored fingerprint is handed out once, since equal matches are counted."""
    keys = _keys_by_name(club, {name for match in matches for name in match.names})
    respelt = {name for name, its_keys in keys.items() if len(its_keys) > 1}
    if not respelt:
        return
    stored = set(standing_matches(club).values_list("fingerprint", flat=True))
    free = stored.difference(match.fingerprint for match in matches)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    digests = {fingerprint.partition("-")[0] for fingerprint in free}
    for index, match in enumerate(matches):
        if not free or match.fingerprint in stored or respelt.isdisjoint(match.names):
            continue
        for digest in filter(digests.__contains__, _digests(club, match, keys)):
            if (former := f"{digest}-{next(numbers[digest])}") in free:
                free.remove(former)
                matches[index] = match._replace(fingerprint=former)
                break


def _keys_by_name(club: Club, names: set[str]) -> dict[str, list[str]]:
    """A file's names have lost their marks by now, so the club's players tell which they had."""
    formers = defaultdict(set)
    for now, then in club.players.exclude(former_folded="").values_list("folded", "former_folded"):
        formers[_NUMBER.sub("", now)].add(then)
        formers[fold(then)].add(then)
    return {name: sorted({fold(name), former_fold(name), *formers[fold(name)]}) for name in names}


def _digests(club: Club, match: Packed, keys: Mapping[str, list[str]]) -> Iterator[str]:
    played = match.played
    if isinstance(played, datetime) and played.tzinfo is club.zone:
        played = played.replace(tzinfo=None)
    points = [match.totals] if match.totals else match.points
    sides = (product(*(keys[name] for name in side)) for side in match.sides)
    for spelt in islice(product(*sides), MOST_SPELLINGS_OF_A_TABLE):
        yield digest_of_keys(played, spelt, points)
