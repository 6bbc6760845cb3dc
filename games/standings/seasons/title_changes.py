"""Asking before a change to the players hands a past season's title to someone else."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from games.corrections.surprises import Surprise
from games.ledger.refusals import Refused
from games.ledger.writes import locked
from games.models import Club
from games.standings.seasons.selectors import Title, titles_of
from scoring.phrases import Sentences, phrase


class TitlesChange(Refused):
    def __init__(self, surprises: Sequence[Surprise]) -> None:
        super().__init__("titles_change", Sentences(tuple(one.message for one in surprises)))
        self.surprises = tuple(surprises)


@contextmanager
def titles_kept(club: Club, seen: Collection[str]) -> Iterator[None]:
    """Takes back what is written inside it, unless `seen` has the mark of each title that moves."""
    with locked(club):
        before = titles_of(club)
        yield
        surprises = [
            _handed_over(old, new)
            for old, new in zip(before, titles_of(club), strict=True)
            if old.over and _ids(old) != _ids(new)
        ]
        if any(surprise.mark not in seen for surprise in surprises):
            raise TitlesChange(surprises)


def _ids(title: Title) -> list[int]:
    return sorted(line.pk for line in title.holders)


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
    return Surprise("other_champion", {"season": old.season.pk, "holders": _ids(new)}, message)
