from django.urls import path

from games.views import installing, match, match_saving, new_match, scoreboard

MATCH = "c/<slug:slug>/matches/<uuid:uuid>/"

urlpatterns = [
    path(f"{MATCH}poll/", match.poll, name="match-poll"),
    path(f"{MATCH}save/", match_saving.save, name="match-save"),
    path(f"{MATCH}check/", match_saving.check, name="match-check"),
    path(f"{MATCH}scoreboard/", scoreboard.scoreboard, name="scoreboard"),
    path(MATCH, match.show, name="match"),
    path("c/<slug:slug>/matches/new/", new_match.new_match, name="new-match"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("worker.js", installing.service_worker, name="worker"),
]
