"""Ending the question whether a new name is a known player, which `Player.resembles` holds."""

from collections.abc import Collection, Sequence

from django.db.models import F, Q

from games.models import Club, Match, Player


def end_doubts(players: Collection[int]) -> None:
    """Their matches show the question, so pages that are open must hear that it is gone."""
    if players:
        Player.objects.filter(pk__in=players).update(resembles=None)
        Match.objects.filter(seats__player__in=players).update(version=F("version") + 1)


def end_doubts_naming(player: Player) -> None:
    asked = Player.objects.filter(Q(pk=player.pk) | Q(resembles=player), resembles__isnull=False)
    end_doubts(list(asked.values_list("pk", flat=True)))


def end_doubts_at_table(players: Sequence[Player]) -> None:
    """Two who sit at one table are two people."""
    seated = {player.pk for player in players}
    end_doubts([player.pk for player in players if player.resembles_id in seated])


def end_doubts_of_those_who_met(club: Club) -> None:
    """The same, after seats were filled or handed over in bulk."""
    met = club.players.filter(resembles__isnull=False, seats__match__seats__player=F("resembles"))
    end_doubts(set(met.values_list("pk", flat=True)))
