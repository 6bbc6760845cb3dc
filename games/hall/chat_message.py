"""An evening's result as a message. It has no columns, since a chat has no fixed-width letters."""

from django.utils.translation import gettext as _

from games.display.figures import figure
from games.evenings.wording import name_of
from games.ledger.evening_state import EveningState
from scoring.names import side_name


def stage_of(state: EveningState) -> str:
    facts = {"number": len(state.rounds)}
    if state.evening.closed:
        return _("Final result")
    if state.in_play:
        return _("Provisional standing in round %(number)d") % facts
    return _("Standing after round %(number)d") % facts if state.rounds else _("Standing")


def chat_message(club: str, state: EveningState) -> str:
    evening = state.evening
    figures = _("Wins, then points") if evening.by_wins else _("Points")
    lines = [f"🃏 {club} · {name_of(evening)}", f"{stage_of(state)} · {figures}"]
    for place in state.standing:
        total = figure(place.points)
        if evening.by_wins:
            total = f"{figure(place.wins)} ({total})"
        name = side_name(state.names(place.players))
        line = _("%(name)s: %(total)s") % {"name": name, "total": total}
        lines.append(
            f"🏆 {line}" if evening.closed and place.rank == 1 else f"{place.rank}. {line}"
        )
    return "\n".join(lines)
