"""Adding and removing players, renaming them, and marking them as guests or retired."""

from django.db.models import F

from games.ledger.doubts import end_doubts_naming
from games.ledger.evening_results import evenings_of, outdate_evenings
from games.ledger.naming import checked_name
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.spellings import sitter_of
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Player, Revision
from games.players.listing import unlisted_players, without_matches
from games.players.lookalikes import lookalike
from scoring import limits
from scoring.names import fold, tidy
from scoring.phrases import phrase


class Lookalike(Refused):
    """The name is close to that of `player`, and the user has not said that it is meant."""

    def __init__(self, name: str, player: Player) -> None:
        super().__init__("lookalike", phrase("Did you mean {name}?", name=player.name))
        self.name, self.player = name, player


def player_version(player: Player) -> str:
    return f"{player.guest:d}{player.retired:d}{player.name}"


@once
def add_player(
    club: Club, write: Write, *, name: str, guest: bool = False, meant: str = ""
) -> Revision:
    """`meant` is a name that the user has confirmed, however close it is to another."""
    name = checked_name(name)
    unlisted = club.players.filter(folded=fold(name), pk__in=unlisted_players(club)).first()
    _free_name(club, name, meant, but=unlisted)
    marks = {"name": name, "guest": guest, "retired": False}
    player, _is_new = club.players.update_or_create(folded=fold(name), defaults=marks)
    return revise(
        club, write, Revision.Action.ADD_PLAYER, subject={"player": player.pk, "name": name}
    )


@once
def edit_player(
    club: Club,
    write: Write,
    *,
    player: Player,
    version: str,
    name: str,
    guest: bool,
    retired: bool,
    meant: str = "",
) -> Revision:
    player = club.players.get(pk=player.pk)
    if tidy(version) != tidy(player_version(player)):
        raise OutOfDate("player_changed", phrase("This player was changed in the meantime."))
    were = {"name": player.name, "guest": player.guest, "retired": player.retired}
    name = checked_name(name)
    if fold(name) != player.folded:
        _take_from_the_unlisted(club, name)
        _free_name(club, name, meant, but=player)
    if name != player.name:
        end_doubts_naming(player)
    is_namesake = player.namesake and name == player.name
    Player.objects.filter(pk=player.pk).update(
        name=name, folded=fold(name), guest=guest, retired=retired, namesake=is_namesake
    )
    tell_the_tables(player)
    return revise(
        club, write, Revision.Action.EDIT_PLAYER, subject={"player": player.pk, "were": were}
    )


@once
def remove_player(club: Club, write: Write, *, player: Player) -> Revision:
    if not without_matches(club).filter(pk=player.pk).exists():
        message = phrase(
            "{name} has matches or other spellings, and cannot be removed. "
            "Merge the player, or mark them as retired.",
            name=player.name,
        )
        raise Refused("has_matches", message)
    end_doubts_naming(player)
    return revise(club, write, Revision.Action.REMOVE_PLAYER, subject={"player": player.pk})


def tell_the_tables(player: Player) -> None:
    """Open match pages poll for a new version, and should show the player's new name."""
    playing = Match.objects.filter(club=player.club_id, status="playing", seats__player=player)
    playing.update(version=F("version") + 1)
    outdate_evenings(evenings_of([player]))


def _take_from_the_unlisted(club: Club, name: str) -> None:
    """A player whom no list shows must not keep a name from one who is there."""
    for holder in club.players.filter(folded=fold(name), pk__in=unlisted_players(club)):
        number = f" ({holder.pk})"
        holder.name = holder.name[: limits.NAME - len(number)] + number
        holder.folded = fold(holder.name)
        holder.save(update_fields=["name", "folded"])


def _free_name(club: Club, name: str, meant: str, but: Player | None) -> None:
    others = {other.folded: other for other in club.players.all() if other != but}
    if taken := others.get(fold(name)):
        if taken.merged_into_id is None:
            raise Refused(
                "name_taken", phrase("There is already a player called {name}.", name=taken.name)
            )
        raise Refused(
            "name_taken",
            phrase(
                "{name} is already another spelling of {player}.",
                name=taken.name,
                player=sitter_of(taken).player.name,
            ),
        )
    unlisted = unlisted_players(club)
    close = lookalike(name, [other.name for other in others.values() if other.pk not in unlisted])
    if close and fold(meant) != fold(name):
        player = sitter_of(others[fold(close)]).player
        if player != but:
            raise Lookalike(name, player)
