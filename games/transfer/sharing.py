"""One match for those who are not on the site: a message for a chat, and a sheet for paper."""

from string import ascii_uppercase
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display.speech import voice
from games.display.wording import end_in_words, played_in_words, rules_in_words
from games.ledger.state import MatchState
from games.models import Club, Match
from games.play.scoreline import totals_of
from scoring.entries import Status
from scoring.explain import explain
from scoring.report import level_result
from scoring.rules import Until

# What fits on A4 and on Letter beside the longest names, title and note.
MOST_EXPLAINED_MANCHES, MOST_EXPLAINED_SIDES = 8, 4
ROWS, MOST_BLOCKS = 20, 5
MOST_HEAD_LETTERS = 48
MOST_MANCHES_IN_A_MESSAGE = 12


class Result(NamedTuple):
    letter: str
    name: str
    total: int
    won: bool


class Row(NamedTuple):
    """Each side's points in one manche, with their reasons if there is room."""

    number: int
    cells: list[tuple[int, str]]


class Shared(NamedTuple):
    """`blocks` stand side by side. Where names would not fit, they are `lettered` instead."""

    heading: str
    facts: str
    level: str
    note: str
    results: list[Result]
    blocks: list[list[Row]]
    lettered: bool
    message: str


def shared(club: Club, state: MatchState) -> Shared:
    standing = state.outcome.standing
    results = [
        Result(ascii_uppercase[total.side.number], total.side.name, total.points, total.won)
        for total in totals_of(state)
    ]
    rows = _rows(state)
    length = max(ROWS, -(-len(rows) // MOST_BLOCKS))
    blocks = [rows[start : start + length] for start in range(0, len(rows), length)]
    heading = state.title or club.name
    status = "" if standing.status is Status.FINISHED else str(Match.Status(standing.status).label)
    when = list(filter(None, [played_in_words(state.played) if state.played else "", status]))
    level = voice(state).say(level_result(standing) or "")
    lines = [" · ".join([f"🃏 {heading}", *when]), level and f"🤝 {level}"]
    return Shared(
        heading=heading,
        facts=" · ".join([*when, rules_in_words(state.rules), end_in_words(state.end)]),
        level=level,
        note=state.note,
        results=results,
        blocks=blocks,
        lettered=len(blocks) > 1 or sum(len(side.name) for side in results) > MOST_HEAD_LETTERS,
        message="\n".join([*filter(None, lines), *_ranking(state, results, rows)]),
    )


def _rows(state: MatchState) -> list[Row]:
    scores = [score for score in state.outcome.scores if score]
    say = voice(state).say
    has_room = (
        len(scores) <= MOST_EXPLAINED_MANCHES and len(state.seating.sides) <= MOST_EXPLAINED_SIDES
    )
    rows = []
    for number, score in enumerate(scores, 1):
        reasons = explain(score, state.rules) if has_room else [()] * len(score.points)
        said = [" · ".join(f"{say(r.text)}\u00a0+{r.points}" for r in side) for side in reasons]
        rows.append(Row(number, list(zip(score.points, said, strict=True))))
    return rows


def _ranking(state: MatchState, results: list[Result], rows: list[Row]) -> list[str]:
    """No columns, since a chat has no fixed-width letters."""
    standing, lines = state.outcome.standing, []
    for side in sorted(range(len(results)), key=standing.ranks.__getitem__):
        _letter, name, total, won = results[side]
        line = _("%(name)s: %(points)d") % {"name": name, "points": total}
        if 1 < len(rows) <= MOST_MANCHES_IN_A_MESSAGE:
            line += f" ({' + '.join(str(row.cells[side][0]) for row in rows)})"
        if state.end.until is Until.WINS:
            wins = standing.wins[side]
            words = ngettext("%(count)d manche won", "%(count)d manches won", wins)
            line += f" · {words % {'count': wins}}"
        lines.append(f"🏆 {line}" if won else f"{standing.ranks[side]}. {line}")
    return lines
