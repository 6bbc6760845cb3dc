from django.urls import path

from games.play import (
    club_save_views,
    install_views,
    match_views,
    new_match_views,
    own_game_views,
    save_views,
    scoreboard_views,
)

MATCH = "c/<slug:slug>/matches/<uuid:uuid>/"

urlpatterns = [
    path(f"{MATCH}poll/", match_views.poll, name="match-poll"),
    path(f"{MATCH}save/", save_views.save, name="match-save"),
    path(f"{MATCH}check/", save_views.check, name="match-check"),
    path(f"{MATCH}scoreboard/", scoreboard_views.scoreboard, name="scoreboard"),
    path(MATCH, match_views.show, name="match"),
    path("c/<slug:slug>/matches/new/", new_match_views.new_match, name="new-match"),
    path("c/<slug:slug>/matches/save/", club_save_views.save, name="club-save"),
    path("play/", own_game_views.play, name="play"),
    path("play/clubs/", own_game_views.clubs, name="play-clubs"),
    path("manifest.webmanifest", install_views.manifest, name="manifest"),
    path("worker.js", install_views.service_worker, name="worker"),
]
