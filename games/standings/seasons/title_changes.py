"""Asking before a change hands a past season's title to someone else."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from games.corrections.surprises import Surprise
from games.ledger.refusals import Refused
from games.ledger.writes import locked
from games.models import Club
from games.standings.seasons.selectors import Title, past_seasons, titles_of
from scoring.phrases import Sentences, phrase


class TitlesChange(Refused):
    def __init__(self, surprises: Sequence[Surprise]) -> None:
        super().__init__("titles_change", Sentences(tuple(one.message for one in surprises)))
        self.surprises = tuple(surprises)


@contextmanager
def titles_kept(club: Club, seen: Collection[str], only: int | None = None) -> Iterator[None]:
    """Takes back what is written inside it, unless `seen` has the mark of each title that moves.

    It works out every past title twice, or that of the `only` season that the write can touch.
    """
    with locked(club):
        past = [season for season in past_seasons(club) if only in (None, season.pk)]
        before = titles_of(club, past)
        yield
        now = club.seasons.in_bulk([season.pk for season in past])
        after = titles_of(club, [now[season.pk] for season in past])
        surprises = [
            _handed_over(old, new)
            for old, new in zip(before, after, strict=True)
            if old.holders.keys() != new.holders.keys()
        ]
        if any(surprise.mark not in seen for surprise in surprises):
            raise TitlesChange(surprises)


def _handed_over(old: Title, new: Title) -> Surprise:
    facts = {"season": old.season.name, "old": old.names, "new": new.names}
    if not new.holders:
        message = phrase(
            "{old} would lose the title of “{season}”, and nobody would hold it.", **facts
        )
    elif not old.holders:
        message = phrase(
            "{new} would get the title of “{season}”, which nobody holds now.", **facts
        )
    else:
        message = phrase("The title of “{season}” would go from {old} to {new}.", **facts)
    return Surprise(
        "other_champion", {"season": old.season.pk, "holders": sorted(new.holders)}, message
    )
