"""The club's records and a player's bests. Of equal feats in a match, the earliest stands first."""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from games.models import Club, Match, Seat
from games.standings.leaderboard import lines_of
from games.standings.profiles import Played

HOLDERS = 3
OF_A_CAREER = ("peak", "best_streak", "wins", "matches", "wips")
OF_A_SEAT = ("points", "best_manche", "best_wips")


class Feat(NamedTuple):
    value: int
    player: int | None = None
    name: str = ""
    match: UUID | None = None
    day: date | None = None


def club_bests(club: Club) -> dict[str, list[Feat]]:
    """The top few of each kind, and every other player who is level with the last of them.

    They come from the careers and the seats' indexes. Guests hold none.
    """
    lines = [line for line in lines_of(club) if not line.guest]
    bests = {}
    for kind in OF_A_CAREER:
        feats = [Feat(getattr(line.career, kind), line.pk, line.name) for line in lines]
        bests[kind] = _top(sorted(feats, key=lambda feat: -feat.value))
    seats = Seat.objects.filter(club=club, counts=True, player__guest=False)
    for kind in OF_A_SEAT:
        ranked = seats.order_by(f"-{kind}", "order", "position")
        least = max(min(ranked.values_list(kind, flat=True)[:HOLDERS], default=1), 1)
        rows = ranked.values_list(kind, "player_id", "player__name", "match__uuid", "day")
        bests[kind] = _top(list(map(Feat._make, rows.filter(**{f"{kind}__gte": least}))))
    return bests


def _top(feats: Sequence[Feat]) -> list[Feat]:
    """`feats` run from the best down."""
    top = [feat for feat in feats[:HOLDERS] if feat.value]
    named = {(feat.player, feat.value) for feat in top}
    for feat in feats[HOLDERS:]:
        if top and feat.value == top[-1].value and (feat.player, feat.value) not in named:
            named.add((feat.player, feat.value))
            top.append(feat)
    return top


def own_bests(history: Sequence[Played]) -> dict[str, Feat]:
    """A best of nothing is left out, since bare points do not tell of wips."""
    if not history:
        return {}
    fields = {"peak": "rating"} | {kind: kind for kind in OF_A_SEAT}
    tops = {kind: max(history, key=attrgetter(field)) for kind, field in fields.items()}
    matches = Match.objects.filter(pk__in=[top.match_id for top in tops.values()])
    uuids = dict(matches.values_list("pk", "uuid"))
    return {
        kind: Feat(value, match=uuids.get(top.match_id), day=top.day)
        for kind, top in tops.items()
        if (value := getattr(top, fields[kind]))
    }
