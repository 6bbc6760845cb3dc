"""The form of a manche that is being corrected, or inserted late."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from games.corrections.gaps import gap_version, likely_dealer
from games.display.sides import Side, sides_of
from games.display.speech import read_typed, voice
from games.ledger.refusals import Impossible
from games.ledger.state import KeptManche, MatchState
from games.ledger.versions import mark_of
from games.play.entry_forms import Values, first, read_entry, values_of
from games.play.entry_layout import EntryLayout, Note
from scoring.conversions import restate
from scoring.entries import Log, Manche, Way
from scoring.notation import write_entry
from scoring.phrases import phrase
from scoring.problems import Code, Problem, has_error


@dataclass(frozen=True)
class Slot:
    """The manche at `index`, or the gap before it."""

    state: MatchState
    index: int
    is_gap: bool = False

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def kept(self) -> KeptManche | None:
        return None if self.is_gap else self.state.manches[self.index]

    @property
    def version(self) -> str:
        if self.is_gap:
            return gap_version(self.state, self.index)
        return self.state.manche_version(self.index)

    def filled(self, manche: Manche) -> MatchState:
        kept = KeptManche("", "", manche.dealer, manche.entry)
        return self.state.spliced(self.index, self.index + (not self.is_gap), kept)

    def text_of(self, manche: Manche) -> str:
        return write_entry(manche, self.state.names, self.state.seating, self.state.rules)


class Mends(NamedTuple):
    """A log that was mended by tapping and is not saved yet, with the token that carries it."""

    manche: Manche
    version: str
    token: str


class Change(NamedTuple):
    side: Side
    old: int | None
    new: int | None


class Preview(NamedTuple):
    """`accept` goes with the save, and shows that the warnings of this very manche were seen."""

    problems: Sequence[Problem]
    notes: list[Note]
    points: list[Change]
    accept: str = ""


def preview_of(slot: Slot, manche: Manche) -> Preview:
    outcome = slot.filled(manche).outcome
    placed = [problem for problem in outcome.problems if problem.manche is not None]
    problems = [problem for problem in placed if problem.manche == slot.index or problem.is_error]
    if has_error(problems):
        return refused(slot, problems)
    old = None if slot.is_gap else slot.state.outcome.scores[slot.index]
    new = outcome.scores[slot.index]
    points = [
        Change(side, old.points[i] if old else None, new.points[i] if new else None)
        for i, side in enumerate(sides_of(slot.state))
    ]
    return Preview(problems, _notes(slot, problems), points, mark_of(manche) if problems else "")


def refused(slot: Slot, problems: Sequence[Problem]) -> Preview:
    errors = [problem for problem in problems if problem.is_error]
    return Preview(errors, _notes(slot, errors), [])


def _notes(slot: Slot, problems: Sequence[Problem]) -> list[Note]:
    say = voice(slot.state).say
    return [Note(problem.severity, say(problem.message), problem.line) for problem in problems]


@dataclass(frozen=True)
class CorrectionForm:
    slot: Slot
    values: Values
    mends: Mends | None = None

    @classmethod
    def starting(cls, slot: Slot, asked: str, mends: Mends | None = None) -> Self:
        """Filled in with all that the manche tells, in the way asked for or else its own."""
        state, kept = slot.state, mends.manche if mends else slot.kept and slot.kept.manche
        model = kept or next(iter(state.manches[max(slot.index - 1, 0) :]), None)
        way = _way(asked, model.entry.way if model else Way.COUNT)
        dealer = kept.dealer if kept else likely_dealer(state, slot.index)
        version = mends.version if mends else slot.version
        values = {"way": [str(way)], "dealer": [str(dealer)], "version": [version]}
        entry = kept and restate(kept, way, state.seating, state.rules)
        if isinstance(entry, Log):
            values["text"] = [slot.text_of(Manche(dealer, entry))]
        elif entry:
            values |= values_of(entry, state)
        return cls(slot, values, mends)

    @property
    def way(self) -> Way:
        return _way(first(self.values, "way"), Way.COUNT)

    @property
    def version(self) -> str:
        return first(self.values, "version")

    @property
    def dealers(self) -> list[tuple[str, str, bool]]:
        chosen = first(self.values, "dealer")
        return [(str(i), name, str(i) == chosen) for i, name in enumerate(self.slot.state.names)]

    @property
    def loses_detail(self) -> bool:
        """Whether piles or a count would give way to an entry that tells less."""
        less = {Way.PILES: (Way.COUNT, Way.POINTS), Way.COUNT: (Way.POINTS,)}
        return self.slot.kept is not None and self.way in less.get(self.slot.kept.entry.way, ())

    @cached_property
    def read(self) -> Manche | Impossible:
        try:
            return self._manche()
        except Impossible as refusal:
            return refusal

    @cached_property
    def preview(self) -> Preview:
        if isinstance(self.read, Impossible):
            return refused(self.slot, self.read.problems)
        return preview_of(self.slot, self.read)

    def layout(self, *, judged: bool) -> EntryLayout:
        problems = self.preview.problems if judged else ()
        return EntryLayout(self.slot.state, self.way, self.values, problems)

    def _manche(self) -> Manche:
        state, kept = self.slot.state, self.slot.kept
        dealer = next((int(seat) for seat, _name, chosen in self.dealers if chosen), None)
        if dealer is None:
            message = phrase("The dealer of this manche is not at the table.")
            raise Impossible([Problem(Code.UNKNOWN_PLAYER, message)])
        if self.way is not Way.MOVES:
            return Manche(dealer, read_entry(self.way, self.values, state))
        text = first(self.values, "text")
        # The names in untouched text are ours, and must not object to another dealer.
        for ours in (self.mends, kept):
            if text and ours and text.split() == self.slot.text_of(ours.manche).split():
                return Manche(dealer, ours.manche.entry)
        return read_log(state, dealer, text, Log())


def read_log(state: MatchState, dealer: int, text: str, so_far: Log) -> Manche:
    read = read_typed(state, dealer, text, so_far)
    if has_error(read.problems):
        raise Impossible([problem for problem in read.problems if problem.is_error], state)
    if read.log == Log():
        message = phrase("Type the four cards on the table, and then a move on each line.")
        raise Impossible([Problem(Code.BAD_TABLE, message)])
    return Manche(read.dealer, read.log)


def _way(text: str, default: Way) -> Way:
    return next((way for way in Way if way == text), default)
