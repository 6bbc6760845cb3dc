"""What the choices about a sheet are called, on the page and by the command."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.transfer.import_plan import Plan
from games.transfer.memory import is_letter
from games.transfer.recalling import Recalled
from games.transfer.sheets import Role
from scoring.names import fold

GUESSES = {
    "split": (
        _("A new match starts"),
        {"row": _("at every row"), "blank": _("after every empty row")},
    ),
    "scores": (
        _("Each row holds"),
        {
            "each": _("one manche"),
            "running": _("running totals"),
            "totals": _("the totals of a whole match"),
        },
    ),
    "dates": (
        _("Dates are written"),
        {"day-first": _("day first"), "month-first": _("month first")},
    ),
}

ROLES = {
    Role.SCORES: pgettext_lazy("column", "Scores"),
    Role.DATE: pgettext_lazy("column", "Date"),
    Role.MATCH: pgettext_lazy("column", "Match"),
    Role.TABLE: pgettext_lazy("column", "Table"),
    Role.MANCHE: pgettext_lazy("column", "Manche"),
    Role.PLAYER: pgettext_lazy("column", "Names"),
    Role.POINTS: pgettext_lazy("column", "Points"),
    Role.OPPONENT: pgettext_lazy("column", "Opponents"),
    Role.OPPONENT_POINTS: pgettext_lazy("column", "Points against"),
    Role.TOTAL: pgettext_lazy("column", "Total"),
    Role.GAME: pgettext_lazy("column", "Which game"),
    Role.LEFT_OUT: pgettext_lazy("column", "Left out"),
}


def remembered(recalled: Recalled, plan: Plan) -> list[str]:
    """Each earlier choice that is in force in this reading."""
    old, now, sheet = recalled.memory.options, recalled.options, recalled.reading.sheet
    if recalled.wishes.forget or sheet is None:
        return []
    said = [
        f"{label} {words[value]}"
        for name, (label, words) in GUESSES.items()
        if (value := getattr(old, name)) in words and value == getattr(now, name)
    ]
    chosen = {(fold(c.name), c.role) for top in sheet.tops for c in top.columns if c.chosen}
    parts = [(name, Role.LEFT_OUT) for name in old.ignore if name in now.ignore]
    parts += [(c.column, c.role) for c in old.columns if (fold(c.column), c.role) in chosen]
    words = gettext("“%(name)s”: %(role)s")
    said += [words % {"name": _plain(name), "role": ROLES[role]} for name, role in parts]
    words = gettext("“%(name)s” is the club’s %(player)s")
    for folded in filter(recalled.memory.names.__contains__, plan.matched):
        player = plan.sitters[folded].player
        if plan.player_of(recalled.memory.names[folded]) == player:
            said.append(words % {"name": plan.unknown[folded], "player": player.name})
    return said


def _plain(name: str) -> str:
    return name.partition(":")[0] if is_letter(name) else name
