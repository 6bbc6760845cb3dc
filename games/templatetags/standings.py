"""Filters for lists of matches."""

from django import template

from games.standings import columns

register = template.Library()
register.filter("rating_change", columns.change)
register.filter("manches", columns.manches)
