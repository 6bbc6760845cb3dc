"""Finding a player by name, or adding one."""

from games.ledger.refusals import Refused
from games.models import Club, Player
from scoring import limits
from scoring.former_names import former_fold
from scoring.names import fold, tidy
from scoring.phrases import phrase


def checked_name(name: str) -> str:
    name = tidy(name)
    if not fold(name):
        raise Refused("empty_name", phrase("A name cannot be empty."))
    if len(name) > limits.NAME:
        raise Refused(
            "name_too_long", phrase("A name has at most {limit} characters.", limit=limits.NAME)
        )
    return name


def player_named(club: Club, name: str) -> Player:
    """The player of that name, whatever its case or accents; new if need be. Needs the lock."""
    if namesake := _namesake_meant(club, name):
        return namesake
    name = checked_name(name)
    return Player.objects.get_or_create(club=club, folded=fold(name), defaults={"name": name})[0]


def _namesake_meant(club: Club, typed: str) -> Player | None:
    """A save may have waited on a phone since before the upgrade gave its player a number."""
    namesake = club.players.filter(namesake=True, former_folded=former_fold(typed)).first()
    if namesake is None or (typed == tidy(typed) and club.players.filter(name=typed).exists()):
        return None
    return namesake
