"""How a match stands, as its page and the scoreboard show it."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.access import Need, Visit
from games.display.charts import Series, line_chart
from games.display.sides import Side
from games.display.speech import voice
from games.display.wording import end_in_words, played_in_words, rules_in_words
from games.ledger.loading import Stored
from games.ledger.state import MatchState
from games.models import Match, Seat
from games.play import scoreline
from games.play.drawn_lines import drawn_lines
from games.play.evening_table import EveningTable, evening_table
from scoring.entries import Status
from scoring.report import level_result

LINES_IN_VIEW = 4


@dataclass(frozen=True)
class Sheet:
    visit: Visit
    stored: Stored

    @property
    def match(self) -> Match:
        return self.stored.match

    @property
    def state(self) -> MatchState:
        return self.stored.state

    @cached_property
    def url(self) -> str:
        return self.url_of(self.match)

    @cached_property
    def may_record(self) -> bool:
        return self.visit.may(Need.RECORD, self.match)

    @property
    def hidden(self) -> bool:
        return self.state.hidden

    @cached_property
    def playing(self) -> bool:
        return self.state.status is Status.PLAYING and not self.hidden

    @cached_property
    def lines(self) -> list[SafeString]:
        return drawn_lines(self.state, url=self.url, may_record=self.may_record)

    @cached_property
    def folded(self) -> int:
        """How many of the earlier lines fold away, as they do while the match is in play."""
        lines = len(self.lines)
        return lines + 1 - LINES_IN_VIEW if self.playing and lines > LINES_IN_VIEW else 0

    def earlier_lines(self) -> list[SafeString]:
        return self.lines[: self.folded]

    def last_lines(self) -> list[SafeString]:
        return self.lines[self.folded :]

    @cached_property
    def totals(self) -> list[scoreline.Total]:
        return scoreline.totals_of(self.state)

    def has_long_totals(self) -> bool:
        return max(self.state.outcome.standing.totals) >= 1000

    def size(self) -> int:
        return len(self.totals)

    @cached_property
    def evening(self) -> EveningTable | None:
        return evening_table(self.visit, self.match)

    def heading(self) -> str:
        return self.evening.heading if self.evening else self.state.title or self.played()

    @property
    def has_totals(self) -> bool:
        return self.state.totals is not None

    def played(self) -> str:
        return played_in_words(self.state.played)

    def number(self) -> int:
        return self.state.complete_manches + 1

    @cached_property
    def winners(self) -> tuple[str, ...]:
        won = (total.side for total in self.totals if total.won and not self.hidden)
        return tuple(player.name for side in won for player in side.players)

    def result(self) -> str:
        say = voice(self.state).say
        if self.winners:
            words = ngettext("%(names)s wins", "%(names)s win", len(self.winners))
            return words % {"names": say(self.winners)}
        level = level_result(self.state.outcome.standing)
        return say(level) if level else ""

    def rated(self) -> list[Seat]:
        return scoreline.rated_seats(self.stored)

    def end(self) -> str:
        return end_in_words(self.state.end)

    def rules(self) -> str:
        return rules_in_words(self.state.rules)

    def dealer(self) -> str:
        return self.state.names[self.state.dealer]

    @cached_property
    def running(self) -> list[tuple[Side, list[int]]]:
        return scoreline.running_totals(self.state)

    def chart(self) -> SafeString:
        series = [Series(side.name, [0, *totals]) for side, totals in self.running]
        labels = [str(number) for number in range(self.state.complete_manches + 1)]
        return line_chart(series, x_labels=labels, title=_("Running totals"))

    @cached_property
    def next_match(self) -> Match | None:
        found = None if self.playing else scoreline.next_match(self.match)
        return found if found and self.visit.may(Need.READ, found) else None

    @property
    def next_url(self) -> str:
        return self.url_of(self.next_match) if self.next_match else ""

    @property
    def next_id(self) -> str:
        return str(self.next_match.uuid) if self.next_match else ""

    @property
    def next_in_play(self) -> bool:
        return self.next_match is not None and self.next_match.status == Match.Status.PLAYING

    def url_of(self, match: Match) -> str:
        return reverse("match", args=[self.visit.club.slug, match.uuid])
