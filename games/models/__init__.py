"""What is stored. Fields marked as derived are what `wippen rebuild` works out again."""

from games.models.accounts import Account
from games.models.clubs import Club, Link, Membership, Player, Season
from games.models.matches import Import, Manche, Match, Seat
from games.models.partners import Partners
from games.models.revisions import Revision
from games.models.uploads import Upload

__all__ = [
    "Account",
    "Club",
    "Import",
    "Link",
    "Manche",
    "Match",
    "Membership",
    "Partners",
    "Player",
    "Revision",
    "Season",
    "Seat",
    "Upload",
]
