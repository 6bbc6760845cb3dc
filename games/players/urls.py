from django.urls import path

from games.players import views

_PLAYERS = "c/<slug:slug>/players/"

urlpatterns = [
    path(_PLAYERS + "new/", views.add, name="player-add"),
    path(_PLAYERS + "<int:pk>/edit/", views.edit, name="player-edit"),
    path(_PLAYERS + "<int:pk>/merge/", views.merge, name="player-merge"),
]
