"""Notices about the site's data. They name the server's files, so no stranger may see them."""

from django import template

from games.backups import shelf
from games.backups.damage import is_damaged
from games.backups.offers import backups_ahead, best_of, restore_command, unexplained
from games.models import Match

register = template.Library()


@register.inclusion_tag("accounts/loss_notice.html")
def loss_notice() -> dict[str, object]:
    offers = best_of(unexplained())
    return {"offers": offers, "matches": Match.objects.count() if offers else 0}


@register.inclusion_tag("accounts/damage_notice.html")
def damage_notice() -> dict[str, object]:
    if not is_damaged():
        return {}
    return {"damaged": True, "commands": [restore_command(file) for file in shelf.dailies()[-1:]]}


register.simple_tag(unexplained, name="unexplained_backups")
register.simple_tag(backups_ahead)
