"""The part of the match page that follows the match: `play/live.html` and all that it draws."""

import json
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from django.core.cache import cache
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.access import Need, Visit
from games.display.charts import Series, line_chart
from games.display.history_wording import what_is_undone
from games.display.posting import key_fields
from games.display.sides import Side
from games.display.speech import language
from games.display.wording import WAYS, end_in_words, rules_in_words
from games.ledger.loading import Stored, load
from games.ledger.patches import head_before
from games.ledger.state import MatchState
from games.models import Match, Revision, Seat
from games.play import dating, scoreline
from games.play.drawn_lines import drawn_lines
from games.play.entry_forms import Values, first, values_of
from games.play.entry_layout import EntryLayout
from games.play.move_forms import ENTRIES
from games.play.move_layout import MoveLayout
from games.play.returned_form import Filled
from games.play.undoable import latest_undoable, undone_manche
from scoring.conversions import restate
from scoring.entries import Count, Log, Manche, Piles, Status, Way
from scoring.phrases import Phrase
from scoring.problems import Code, Problem
from scoring.report import level_result

# Users' text is escaped, so only a template can write this.
KEY_FIELDS = "<!--key fields-->"
LINES_IN_VIEW = 4


@dataclass(frozen=True)
class Live:
    visit: Visit
    stored: Stored
    chosen_way: Way | None = None
    filled: Filled = field(default_factory=Filled)

    @property
    def match(self) -> Match:
        return self.stored.match

    @property
    def state(self) -> MatchState:
        return self.stored.state

    @cached_property
    def url(self) -> str:
        return reverse("match", args=[self.visit.club.slug, self.match.uuid])

    @cached_property
    def may_record(self) -> bool:
        return self.visit.may(Need.RECORD, self.match)

    @cached_property
    def playing(self) -> bool:
        return self.state.status is Status.PLAYING and not self.state.hidden

    @property
    def entering(self) -> bool:
        return self.may_record and (self.playing or bool(self.filled.form))

    @cached_property
    def way(self) -> Way:
        last = self.state.manches[-1].entry.way if self.state.manches else Way.COUNT
        return ENTRIES.get(self.filled.form) or self.chosen_way or last

    @property
    def after(self) -> str:
        """A form that comes back still follows what it followed when it was filled in."""
        values = self.filled.values
        return first(values, "after") if "after" in values else self.state.head

    def tabs(self) -> list[tuple[str, str]]:
        return [(str(way), str(name)) for way, name in WAYS.items()]

    def forms(self) -> list[EntryLayout]:
        return [self._layout(way) for way in (Way.COUNT, Way.PILES, Way.POINTS)]

    @cached_property
    def moves(self) -> MoveLayout:
        if ENTRIES.get(self.filled.form) is Way.MOVES:
            return MoveLayout(self.state, Way.MOVES, self.filled.values, self.filled.problems)
        return MoveLayout(self.state, Way.MOVES)

    @cached_property
    def known(self) -> dict[str, Values]:
        """What an unfinished log already tells, as the start of a count and of piles."""
        state = self.state
        manche = Manche(state.dealer, state.open_log or Log())
        starts = (
            restate(manche, way, state.seating, state.rules) for way in (Way.COUNT, Way.PILES)
        )
        return {s.way: values_of(s, state) for s in starts if isinstance(s, Count | Piles)}

    def known_json(self) -> str:
        return json.dumps(self.known, separators=(",", ":"))

    def log_warnings(self) -> list[Problem]:
        index, problems = self.state.complete_manches, self.state.outcome.problems
        return [p for p in problems if p.manche == index and p.code is Code.UNBACKED_BUILD]

    @cached_property
    def lines(self) -> tuple[list[SafeString], list[SafeString]]:
        """The earlier lines, which fold away while the match is in play, and the last."""
        slug, uuid = self.visit.club.slug, self.match.uuid
        lines = drawn_lines(self.state, slug=slug, uuid=uuid, may_record=self.may_record)
        fold = self.playing and len(lines) > LINES_IN_VIEW
        return (lines[: 1 - LINES_IN_VIEW], lines[1 - LINES_IN_VIEW :]) if fold else ([], lines)

    @cached_property
    def totals(self) -> list[scoreline.Total]:
        return scoreline.totals_of(self.state)

    def winners(self) -> tuple[str, ...]:
        return tuple(p.name for total in self.totals if total.won for p in total.side.players)

    def level_result(self) -> Phrase | None:
        return level_result(self.state.outcome.standing)

    def rated(self) -> list[Seat]:
        return scoreline.rated_seats(self.stored)

    def terms(self) -> tuple[str, str]:
        return end_in_words(self.state.end), rules_in_words(self.state.rules)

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

    @cached_property
    def handed_on(self) -> datetime | date | None:
        return dating.handed_on(self.visit.club, self.match)

    @cached_property
    def undoable(self) -> Revision | None:
        """Taking back a start hides the match, which only a rematch by mistake calls for."""
        latest = latest_undoable(self.match)
        return (
            None
            if latest and latest.action == Revision.Action.START and not self.match.previous_id
            else latest
        )

    def undo_label(self) -> str:
        return what_is_undone(self.undoable) if self.undoable else ""

    def head_once_undone(self) -> str:
        before = self.undoable.before if self.undoable else None
        return head_before(self.state, before or {})

    def can_enter_again(self) -> bool:
        blank = self.playing and not self.filled.form
        return blank and undone_manche(self.match, self.state) is not None

    def render(self, request: HttpRequest, part: str = "") -> SafeString:
        return _keyed(request, self.unkeyed(part))

    def unkeyed(self, part: str = "") -> str:
        context = {"live": self, "state": self.state, "keys": SafeString(KEY_FIELDS)}
        return render_to_string(f"play/live.html{part}", context)

    def _layout(self, way: Way) -> EntryLayout:
        if self.filled.form == way:
            return EntryLayout(self.state, way, self.filled.values, self.filled.problems)
        return EntryLayout(self.state, way, self.known.get(way))


def cached_live(request: HttpRequest, visit: Visit, match: Match, way: Way | None) -> SafeString:
    key = f"live:{stamp_of(visit, match)}:{visit.may(Need.RECORD, match)}:{way}"
    if dating.handed_on(visit.club, match):
        # That lapses with the hour, and no write marks it.
        key += ":dated"
    if visit.watched:
        # Whether the next match is named depends on which links this visitor holds.
        key += f":{hash(visit.watched)}"
    html = cache.get_or_set(key, lambda: Live(visit, load(match), way).unkeyed())
    return _keyed(request, str(html))


def stamp_of(visit: Visit, match: Match) -> str:
    """A match in play shows no rating and no next match, so other tables' results leave it be.

    A change to one of its players moves its version on.
    """
    if match.status != Match.Status.PLAYING or match.hidden:
        return f"{visit.stamp}:{match.stamp}"
    club = visit.club
    return f"{club.slug}:{club.time_zone}:{club.public}:{language()}:{visit.role}:{match.stamp}"


def _keyed(request: HttpRequest, html: str) -> SafeString:
    return SafeString(html.replace(KEY_FIELDS, key_fields(request)) if KEY_FIELDS in html else html)
