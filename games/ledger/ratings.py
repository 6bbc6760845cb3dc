"""A player's rating and lifetime totals, and how one more result adds to them."""

import json
from datetime import date
from typing import NamedTuple, Self

from openskill.models import BradleyTerryFull

PROVISIONAL_BELOW = 5
FORM_LENGTH = 5
TABLED = (
    "matches",
    "wins",
    "shared",
    "manches",
    "points",
    "opponents",
    "beaten_halves",
    "detailed",
    "wips",
    "points_without_manches",
)

# After so many matches each, the gap that luck alone explains. From benchmarks/rating_luck.py.
LUCKY_GAPS = {10: 70, 50: 90, 200: 70}

# The default beta overrates skill in a game with this much luck in it.
MODEL = BradleyTerryFull(beta=25)


def shown_rating(mu: float) -> int:
    """On a scale where a gap means about what it does in Elo."""
    return round(1000 + 5 * (mu - MODEL.mu))


class Result(NamedTuple):
    """The fields of a seat that a career is made from."""

    side: int
    rank: int
    won: bool
    shared: bool
    manches: int
    points: int
    opponents: int
    beaten_halves: int
    detailed: int
    wips: int
    day: date | None = None
    from_cards: int = 0
    from_suit: int = 0
    from_ten: int = 0
    from_two: int = 0
    from_aces: int = 0
    from_wips: int = 0


class Career(NamedTuple):
    """A player's figures after some match.

    `form` has a letter for each recent match, oldest first: Won, Shared or Lost. A streak is of
    wins alone. `last_day` is an ordinal, or 0 while no match has a date. Among the `points`,
    `points_without_manches` are those of matches known only by their totals.

    Careers are stored by position, so a new field goes last, with a default that fits old ones.
    """

    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    rating: int = shown_rating(MODEL.mu)
    change: int = 0
    matches: int = 0
    wins: int = 0
    shared: int = 0
    manches: int = 0
    points: int = 0
    opponents: int = 0
    beaten_halves: int = 0
    detailed: int = 0
    wips: int = 0
    form: str = ""
    streak: int = 0
    best_streak: int = 0
    peak: int = 0
    last_day: int = 0
    from_cards: int = 0
    from_suit: int = 0
    from_ten: int = 0
    from_two: int = 0
    from_aces: int = 0
    from_wips: int = 0
    points_without_manches: int = 0

    @classmethod
    def unpack(cls, packed: str | None) -> Self:
        return cls(*json.loads(packed)) if packed else cls()

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_BELOW

    @property
    def points_a_manche(self) -> float | None:
        return (self.points - self.points_without_manches) / self.manches if self.manches else None

    def since(self, earlier: "Career") -> "Career":
        """What a table shows of the matches between the two."""
        gained = {name: getattr(self, name) - getattr(earlier, name) for name in TABLED}
        return Career(**gained, form=self.form[-gained["matches"] :])

    def after(self, result: Result, mu: float, sigma: float) -> "Career":
        rating = shown_rating(mu)
        letter = form_letter(result.won, result.shared)
        streak = self.streak + 1 if result.won else 0
        return Career(
            mu,
            sigma,
            rating,
            rating - self.rating,
            self.matches + 1,
            self.wins + result.won,
            self.shared + result.shared,
            self.manches + result.manches,
            self.points + result.points,
            self.opponents + result.opponents,
            self.beaten_halves + result.beaten_halves,
            self.detailed + result.detailed,
            self.wips + result.wips,
            (self.form + letter)[-FORM_LENGTH:],
            streak,
            max(self.best_streak, streak),
            max(self.peak, rating),
            result.day.toordinal() if result.day else 0,
            self.from_cards + result.from_cards,
            self.from_suit + result.from_suit,
            self.from_ten + result.from_ten,
            self.from_two + result.from_two,
            self.from_aces + result.from_aces,
            self.from_wips + result.from_wips,
            self.points_without_manches + (0 if result.manches else result.points),
        )


def form_letter(won: int, shared: int) -> str:
    return "W" if won else "S" if shared else "L"
