from django.urls import path

from games.views import correcting, details, mending, player_editing, replay, trail

_MATCH = "c/<slug:slug>/matches/<uuid:uuid>/"
_PLAYERS = "c/<slug:slug>/players/"

urlpatterns = [
    path(_MATCH + "details/", details.details, name="match-details"),
    path(_MATCH + "details/status/", details.status, name="match-status"),
    path(_MATCH + "trail/", trail.trail, name="match-trail"),
    path(_MATCH + "trail/take-back/", trail.take_back, name="match-take-back"),
    path(_MATCH + "insert/<int:number>/", correcting.insert, name="manche-insert"),
    path(_MATCH + "manches/<str:key>/", correcting.correct, name="manche-correct"),
    path(_MATCH + "manches/<str:key>/mend/", mending.mend, name="manche-mend"),
    path(_MATCH + "manches/<str:key>/replay/", replay.replay, name="manche-replay"),
    path(_PLAYERS + "new/", player_editing.add, name="player-add"),
    path(_PLAYERS + "<int:pk>/edit/", player_editing.edit, name="player-edit"),
    path(_PLAYERS + "<int:pk>/merge/", player_editing.merge, name="player-merge"),
]
