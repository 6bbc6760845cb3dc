"""What importing a file would add to a club as it is now."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from uuid import UUID

from django.utils.translation import gettext as _

from games.display.speech import voice
from games.ledger.packing import Packed
from games.ledger.spellings import players_of, sitter_of
from games.ledger.state import Sitter
from games.models import Club, Match, Player
from games.players.listing import unlisted_players
from games.players.lookalikes import Lookalikes
from games.transfer.fingerprints import digest_of
from games.transfer.past_imports import standing_matches
from games.transfer.reading import Reading, Remark
from scoring import limits
from scoring.names import fold
from scoring.phrases import phrase
from scoring.problems import Code, Problem

MOST_COMPARED = 200


@dataclass(frozen=True)
class Plan:
    """`fresh` are the matches to add. `hidden` counts those of the others that someone has hidden.

    `unknown` holds their names that the club lacks, each in its first spelling, and `sitters` all
    the rest, with the unknown ones that the user has matched to a player. Both go by folded name.
    """

    fresh: Sequence[Packed]
    hidden: int
    players: Sequence[Player]
    sitters: Mapping[str, Sitter]
    unknown: Mapping[str, str]
    clashes: Sequence[Problem]

    @property
    def new_names(self) -> list[str]:
        return [name for folded, name in self.unknown.items() if folded not in self.sitters]

    @property
    def remarks(self) -> list[Remark]:
        return [Remark(clash.line, voice().say(clash.message)) for clash in self.clashes]

    def lookalikes(self) -> dict[str, Player]:
        """For an unknown name, the player whose name it may be a slip for."""
        known = {player.name: sitter_of(player).player for player in self.players}
        names, closest = islice(self.unknown.values(), MOST_COMPARED), Lookalikes(known).closest
        return {name: known[like] for name in names if (like := closest(name))}


def plan_import(club: Club, reading: Reading, aliases: Mapping[str, int] | None = None) -> Plan:
    """`aliases` gives the id of the player who is meant by an unknown name, folded."""
    fresh, hidden = _sift(club, reading.matches) if club.pk else (reading.matches, 0)
    players = _players(club) if club.pk else {}
    sitters = {player.folded: sitter_of(player) for player in players.values()}
    lineups = dict.fromkeys(match.names for match in fresh)
    folds = {name: fold(name) for name in dict.fromkeys(n for names in lineups for n in names)}
    unknown: dict[str, str] = {}
    for name, folded in folds.items():
        if folded not in sitters:
            unknown.setdefault(folded, name)
    for folded, pk in (aliases or {}).items():
        if folded in unknown and pk in players:
            sitters[folded] = sitter_of(players[pk])
    seated = {name: sitters[folded].player for name, folded in folds.items() if folded in sitters}
    clashes = list(islice(_clashes(fresh, seated), limits.PROBLEMS))
    return Plan(fresh, hidden, list(players.values()), sitters, unknown, clashes)


def lengthened(club: Club, reading: Reading, plan: Plan) -> list[Remark]:
    """Warns of new matches that begin just like an imported one which the file no longer has."""
    imported = standing_matches(club).filter(hidden=False) if club.pk else Match.objects.none()
    gone = set(imported.exclude(fingerprint="").values_list("fingerprint", flat=True))
    gone.difference_update(match.fingerprint for match in reading.matches)
    digests = {fingerprint.partition("-")[0] for fingerprint in gone}
    text = _(
        "This match was imported before with fewer manches, and would count twice. Hide the "
        "shorter one, or undo the import that brought it."
    )

    def has_grown(match: Packed) -> bool:
        played, sides = match.played, match.sides
        if isinstance(played, datetime) and played.tzinfo is club.zone:
            played = played.replace(tzinfo=None)
        starts = (match.points[:manches] for manches in range(1, len(match.points)))
        return any(digest_of(played, sides, start) in digests for start in starts)

    grown = (match for match in plan.fresh if digests and not match.uuid and has_grown(match))
    return [Remark(match.line, text, False) for match in islice(grown, limits.PROBLEMS)]


def _sift(club: Club, matches: Sequence[Packed]) -> tuple[list[Packed], int]:
    known: dict[UUID | str, bool] = {}
    rows = standing_matches(club).values_list("uuid", "fingerprint", "hidden")
    for uuid, fingerprint, hidden in rows:
        known[uuid] = known[fingerprint] = hidden
    fresh = [match for match in matches if (match.uuid or match.fingerprint) not in known]
    return fresh, sum(known.get(match.uuid or match.fingerprint, False) for match in matches)


def _players(club: Club) -> dict[int, Player]:
    gone = unlisted_players(club)
    return {pk: player for pk, player in players_of(club).items() if pk not in gone}


def _clashes(matches: Sequence[Packed], seated: Mapping[str, Player]) -> Iterator[Problem]:
    for match in matches:
        taken: dict[int, str] = {}
        for name in filter(seated.__contains__, match.names):
            other = taken.setdefault(seated[name].pk, name)
            if other != name:
                message = phrase(
                    "“{first}” and “{second}” are both {player} in this club, who cannot "
                    "sit in two seats.",
                    first=other,
                    second=name,
                    player=seated[name].name,
                )
                yield Problem(Code.BAD_HEADER, message, line=match.line)
