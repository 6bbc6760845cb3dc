"""Filters for lists of matches and for seasons."""

from django import template

from games.standings import columns
from games.standings.seasons import wording

register = template.Library()
register.filter("rating_change", columns.change)
register.filter("manches", columns.manches)
register.filter("how_ranked", wording.how_ranked)
