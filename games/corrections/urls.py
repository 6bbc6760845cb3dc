from django.urls import path

from games.corrections import (
    details_views,
    history_views,
    manche_views,
    mending_views,
    totals_views,
)

_MATCH = "c/<slug:slug>/matches/<uuid:uuid>/"

urlpatterns = [
    path(_MATCH + "details/", details_views.details, name="match-details"),
    path(_MATCH + "details/status/", details_views.status, name="match-status"),
    path(_MATCH + "totals/", totals_views.totals, name="match-totals"),
    # These two addresses are released, and so keep an older word for the history.
    path(_MATCH + "trail/", history_views.history, name="match-history"),
    path(_MATCH + "trail/take-back/", history_views.take_back, name="match-take-back"),
    path(_MATCH + "insert/<int:number>/", manche_views.insert, name="manche-insert"),
    path(_MATCH + "manches/<str:key>/", manche_views.correct, name="manche-correct"),
    path(_MATCH + "manches/<str:key>/mend/", mending_views.mend, name="manche-mend"),
]
