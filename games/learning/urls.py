from django.urls import path

from games.learning import rules_views, score_views

urlpatterns = [
    path("rules/", rules_views.preset_rules, name="rules"),
    path("score/", score_views.score, name="score"),
    path("c/<slug:slug>/rules/", rules_views.club_rules, name="club-rules"),
]
