"""Who has been merged into whom, worked out from a club's players without further queries."""

from collections.abc import Mapping, Sequence

from games.models import Player


def spellings_of(player: Player, players: Sequence[Player]) -> list[Player]:
    """Those merged into the player, directly or by way of another."""
    found = [player]
    for holder in found:
        found += [other for other in players if other.merged_into_id == holder.pk]
    return found[1:]


def holder_of(spelling: int, players: Mapping[int, Player]) -> Player:
    player = players[spelling]
    while player.merged_into_id is not None:
        player = players[player.merged_into_id]
    return player
