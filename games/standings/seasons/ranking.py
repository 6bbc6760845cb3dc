"""How a season is ranked: its settings as one value, and their limits."""

from itertools import pairwise
from typing import NamedTuple, Self

from games.ledger.refusals import Refused
from games.models import Season
from scoring.championship import Gives, Scheme
from scoring.phrases import phrase

MOST = 9_999
MOST_PLACES = 200


class Ranking(NamedTuple):
    """The fields of `Season` with these names. The defaults are those of a new season."""

    by_evenings: bool = False
    least_matches: int | None = None
    gives: str = Gives.POINTS.value
    place_points: tuple[int, ...] = ()
    best: int | None = None
    for_coming: int = 0
    least_evenings: int = 0
    left_out: tuple[int, ...] = ()

    @classmethod
    def of(cls, season: Season) -> Self:
        stored = cls._make(getattr(season, name) for name in cls._fields)
        return stored._replace(
            place_points=tuple(season.place_points), left_out=tuple(season.left_out)
        )

    @property
    def scheme(self) -> Scheme:
        return Scheme(
            Gives(self.gives),
            self.place_points,
            self.best,
            self.for_coming,
            self.least_evenings,
            frozenset(self.left_out),
        )


def check_ranking(ranking: Ranking) -> None:
    """A refusal's code is the name of the setting at fault."""
    for name, least in {
        "least_matches": 1,
        "best": 1,
        "for_coming": 0,
        "least_evenings": 0,
    }.items():
        number = getattr(ranking, name)
        if number is not None and not least <= number <= MOST:
            message = phrase("Give a whole number from {least} to {most}.", least=least, most=MOST)
            raise Refused(name, message)
    points = ranking.place_points
    if len(points) > MOST_PLACES or not all(0 <= number <= MOST for number in points):
        message = phrase(
            "Give at most {places} places, each with 0 to {most} points.",
            places=MOST_PLACES,
            most=MOST,
        )
        raise Refused("place_points", message)
    for place, (better, worse) in enumerate(pairwise(points), 2):
        if worse > better:
            message = phrase("Place {place} would give more than the one above it.", place=place)
            raise Refused("place_points", message)
    if ranking.by_evenings and ranking.gives == Gives.PLACES and not any(points):
        message = phrase("Give the points of each place, from the first on, such as 10, 8, 6.")
        raise Refused("place_points", message)
