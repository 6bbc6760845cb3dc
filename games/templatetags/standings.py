"""Filters for lists of matches."""

from django import template
from django.utils.translation import ngettext

from games.columns import change

register = template.Library()
register.filter("rating_change", change)


@register.filter
def manches(count: int) -> str:
    return ngettext("%(count)d manche", "%(count)d manches", count) % {"count": count}
