"""A season's ranking and its figures, in words."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.models import Season
from scoring.championship import Gives
from scoring.phrases import Phrase, counted, phrase

PLACES_SPELT_OUT = 12

FIGURES = {
    "beaten": _("Opponents beaten"),
    "matches": _("Matches"),
    "wins": _("Wins"),
    "shared": _("Shared"),
    "points": _("Points"),
    "total": _("Total"),
    "evenings": _("Evenings"),
    "won": _("Evenings won"),
    "dropped": _("Dropped"),
    "for_coming": _("For coming"),
}


def how_ranked(season: Season) -> Phrase:
    if season.by_evenings and season.least_evenings > 1:
        return counted(
            "Ranked by {total}, for those who came to at least {count} evening.",
            "Ranked by {total}, for those who came to at least {count} evenings.",
            season.least_evenings,
            total=_total(season),
        )
    if season.by_evenings:
        return phrase("Ranked by {total}.", total=_total(season))
    if season.least_matches is None:
        return phrase(
            "Ranked by the share of opponents beaten, for those with at least a third "
            "of the busiest player’s matches."
        )
    return counted(
        "Ranked by the share of opponents beaten, for those with at least {count} match.",
        "Ranked by the share of opponents beaten, for those with at least {count} matches.",
        season.least_matches,
    )


def below_the_minimum(season: Season, least: int) -> str:
    if season.by_evenings:
        words = ngettext("Fewer than %(count)d evening", "Fewer than %(count)d evenings", least)
    else:
        words = ngettext("Fewer than %(count)d match", "Fewer than %(count)d matches", least)
    return words % {"count": least}


def uneven_warning() -> str:
    return gettext(
        "These evenings differ in rounds or table size, so some give more points than others. "
        "Points for the place would weigh them alike."
    )


def places_in_words(places: range) -> str:
    if len(places) == 1:
        return gettext("place %(place)d") % {"place": places[0]}
    return gettext("places %(first)d to %(last)d, shared") % {
        "first": places[0],
        "last": places[-1],
    }


def _total(season: Season) -> Phrase:
    if season.best is None:
        total = phrase("{what} of all evenings", what=_given(season))
    else:
        total = counted(
            "{what} of a player’s best evening",
            "{what} of a player’s best {count} evenings",
            season.best,
            what=_given(season),
        )
    if not season.for_coming:
        return total
    return phrase(
        "{total}, plus {points} each time for coming", total=total, points=season.for_coming
    )


def _given(season: Season) -> Phrase:
    if season.gives == Gives.PLACES:
        points = [str(number) for number in season.place_points]
        points[PLACES_SPELT_OUT:] = ["…"] * (len(points) > PLACES_SPELT_OUT)
        return phrase("the place points ({points})", points=", ".join(points))
    return phrase("the wins") if season.gives == Gives.WINS else phrase("the points")
