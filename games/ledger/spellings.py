"""Who has been merged into whom."""

from collections.abc import Sequence

from games.ledger.state import Sitter
from games.models import Club, Player


def players_of(club: Club) -> dict[int, Player]:
    """Every spelling by its id, in the order of their names. Following a merge takes no query."""
    players = {
        player.pk: player for player in sorted(club.players.all(), key=lambda player: player.folded)
    }
    for player in players.values():
        if player.merged_into_id:
            player.merged_into = players[player.merged_into_id]
    return players


def sitter_of(spelling: Player) -> Sitter:
    player = spelling
    while player.merged_into is not None:
        player = player.merged_into
    return Sitter(spelling.pk, player)


def sitters_of(ids: Sequence[int]) -> tuple[Sitter, ...]:
    players = Player.objects.in_bulk(ids)
    return tuple(sitter_of(players[pk]) for pk in ids)


def spellings_of(player: Player, players: Sequence[Player]) -> list[Player]:
    """Those merged into the player, directly or by way of another."""
    found = [player]
    for holder in found:
        found += [other for other in players if other.merged_into_id == holder.pk]
    return found[1:]
