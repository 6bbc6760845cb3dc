"""A manche while it is read: what its lines say, and on which line each thing was said."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from sys import maxsize

from scoring.cards import Card
from scoring.entries import Claim, Count, Entry, Log, Manche, Move, Piles, Points, Way
from scoring.problems import Code, Problem

_ABOUT_ONE_CARD = (Code.DUPLICATE_CARD, Code.UNKNOWN_CARD)


@dataclass(slots=True)
class Draft:
    """After `trusted`, a line that could not be read leaves the manche unknown."""

    line: int
    dealer: int
    sides: int
    way: Way | None = None
    trusted: int = maxsize
    dealer_line: int = 0
    table: tuple[Card, ...] = ()
    table_line: int = 0
    moves: list[Move] = field(default_factory=list)
    move_lines: list[int] = field(default_factory=list)
    named: list[int | None] = field(default_factory=list)
    piles: dict[int, list[Card]] = field(default_factory=dict)
    claims: dict[int, Claim] = field(default_factory=dict)
    wips: dict[int, int | None] = field(default_factory=dict)
    points: dict[int, int | None] = field(default_factory=dict)
    rest: int | None = None
    mentions: dict[Card, list[int]] = field(default_factory=dict)

    @property
    def is_spoilt(self) -> bool:
        return self.trusted < maxsize

    def distrust_after(self, line: int) -> None:
        self.trusted = min(self.trusted, line)

    def mention(self, cards: tuple[Card, ...], line: int) -> None:
        for card in cards:
            self.mentions.setdefault(card, []).append(line)

    def log(self) -> Log:
        return Log(self.table, tuple(self.moves[: bisect_right(self.move_lines, self.trusted)]))

    def manche(self) -> Manche:
        return Manche(self.dealer, self._entry())

    def place(self, problem: Problem) -> Problem | None:
        """A problem that the judge found, on its line, unless it may come from a misreading."""
        line = self._own_line(problem)
        if self.is_spoilt and (line is None or line > self.trusted):
            return None
        return replace(problem, line=self.line if line is None else line)

    def _entry(self) -> Entry:
        if self.way is None or self.way is Way.MOVES:
            return self.log()
        sides = range(self.sides)
        if self.way is Way.POINTS:
            return Points(tuple(map(self.points.get, sides)))
        wips = tuple(self.wips.get(side) or 0 for side in sides)
        if self.way is Way.PILES:
            return Piles(tuple(tuple(self.piles.get(side, ())) for side in sides), wips, self.rest)
        return Count(tuple(self.claims.get(side, Claim()) for side in sides), wips, self.rest)

    def _own_line(self, problem: Problem) -> int | None:
        if problem.code is Code.UNFINISHED_MANCHE:
            return None
        if self.way is Way.MOVES:
            return self.table_line if problem.move is None else self.move_lines[problem.move]
        if problem.code not in _ABOUT_ONE_CARD:
            return None
        nth = 1 if problem.code is Code.DUPLICATE_CARD else 0
        said = (self.mentions.get(card, []) for card in problem.cards)
        return min((lines[nth] for lines in said if len(lines) > nth), default=None)
