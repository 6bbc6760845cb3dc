"""Who a file's names are, and which of its matches are known without a look at their scores."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from games.ledger.packing import Packed
from games.ledger.spellings import sitter_of
from games.ledger.state import Sitter
from games.models import Club, Player, Revision
from games.transfer.doubles.shelf import Held
from scoring.names import fold

# Past the id of any player.
_FIRST_STRANGER = 2**60


class Identities(NamedTuple):
    """`ids` has a number for each spelling of the file: its player's id, if the club has one.

    `formerly` has the names that are only known as what a player used to be called.
    """

    ids: Mapping[str, int]
    formerly: Mapping[str, Player]
    players: Mapping[int, Player]

    @property
    def in_file(self) -> dict[int, str]:
        return {number: name for name, number in self.ids.items()}

    @property
    def in_club(self) -> dict[int, str]:
        return {pk: player.name for pk, player in self.players.items()}


def identify(
    club: Club, names: Iterable[str], sitters: Mapping[str, Sitter], players: Mapping[int, Player]
) -> Identities:
    former = _former_names(club, players) if players else {}
    ids, formerly = {}, {}
    strangers: dict[str, int] = {}
    for name in names:
        if (folded := fold(name)) in sitters:
            ids[name] = sitters[folded].player.pk
        elif folded in former:
            ids[name], formerly[name] = former[folded].pk, former[folded]
        else:
            ids[name] = strangers.setdefault(folded, _FIRST_STRANGER + len(strangers))
    return Identities(ids, formerly, players)


def _former_names(club: Club, players: Mapping[int, Player]) -> dict[str, Player]:
    edits = club.revisions.filter(match=None, action=Revision.Action.EDIT_PLAYER).order_by("pk")
    return {
        fold(edit["were"]["name"]): sitter_of(players[edit["player"]]).player
        for edit in edits.values_list("subject", flat=True)
        if edit["player"] in players
    }


class Recognised(NamedTuple):
    """From the file's index to the club's id: `unchanged` since they were imported, or known
    `by_id` alone. The `unnamed` have no id, and have yet to be compared."""

    unchanged: dict[int, int]
    by_id: dict[int, int]
    unnamed: list[int]


def recognise(
    matches: Sequence[Packed], shelf: Mapping[int, Held], rewritten: Collection[int]
) -> Recognised:
    """A match that a later file has `rewritten` is no longer what its fingerprint says."""
    found = Recognised({}, {}, [])
    ids = {held.uuid: held for held in shelf.values()} if any(m.uuid for m in matches) else {}
    for index, match in enumerate(matches):
        if match.uuid in ids:
            held = ids[match.uuid]
            is_same = held.fingerprint == match.fingerprint and held.pk not in rewritten
            (found.unchanged if is_same else found.by_id)[index] = held.pk
    taken = {*found.unchanged.values(), *found.by_id.values(), *rewritten}
    prints = {held.fingerprint: pk for pk, held in shelf.items() if pk not in taken}
    for index, match in enumerate(matches):
        if match.uuid is None and match.fingerprint in prints:
            found.unchanged[index] = prints[match.fingerprint]
        elif match.uuid is None:
            found.unnamed.append(index)
    return found
