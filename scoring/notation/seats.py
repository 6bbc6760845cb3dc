"""Reads the `players` and `teams` headers."""

from collections.abc import Callable

from scoring import limits
from scoring.notation.faults import bad_header, require_length
from scoring.notation.roster import Roster, read_name, split_names, split_teams
from scoring.phrases import phrase
from scoring.seating import MAX_PLAYERS, MIN_PLAYERS, Seating


def read_players(text: str, key: Callable[[str], str]) -> tuple[str, ...]:
    """Two names with the same `key` are one player named twice."""
    players = tuple(name for name in map(read_name, split_names(text)) if name)
    for name in players:
        require_length(name, limits.NAME, phrase("A name"))
    if not Seating.singles(len(players)).is_playable:
        raise bad_header(
            phrase(
                "A match has {fewest} to {most} players, and this line names {count}. "
                "Put commas between the names.",
                fewest=MIN_PLAYERS,
                most=MAX_PLAYERS,
                count=len(players),
            )
        )
    seen: dict[str, str] = {}
    for name in players:
        if key(name) in seen:
            raise bad_header(
                phrase(
                    "“{first}” and “{second}” count as one name. Add an initial to tell two "
                    "players apart.",
                    first=seen[key(name)],
                    second=name,
                )
            )
        seen[key(name)] = name
    return players


def read_teams(text: str, roster: Roster) -> Seating:
    seating = Seating(tuple(tuple(map(roster.seat, team)) for team in split_teams(text)))
    seats = [seat for side in seating.sides for seat in side]
    astray = tuple(name for seat, name in enumerate(roster.players) if seats.count(seat) != 1)
    if astray:
        raise bad_header(
            phrase("Every player is in exactly one team. Check {players}.", players=astray)
        )
    if not seating.is_playable:
        raise bad_header(
            phrase("There must be two or more teams of equal size, as in “teams: A + C, B + D”.")
        )
    return seating
