from django.urls import path

from games.views import rules, score

urlpatterns = [
    path("rules/", rules.preset_rules, name="rules"),
    path("score/", score.score, name="score"),
    path("c/<slug:slug>/rules/", rules.club_rules, name="club-rules"),
]
