from django.urls import path

from games.views import club_home, leaderboard, match_list, profiles, seasons

urlpatterns = [
    path("c/<slug:slug>/", club_home.home, name="club"),
    path("c/<slug:slug>/leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("c/<slug:slug>/partnerships/", leaderboard.partnerships, name="partnerships"),
    path("c/<slug:slug>/matches/", match_list.matches, name="matches"),
    path("c/<slug:slug>/players/", profiles.players, name="players"),
    path("c/<slug:slug>/players/<int:pk>/", profiles.player, name="player"),
    path("c/<slug:slug>/records/", profiles.records, name="records"),
    path("c/<slug:slug>/seasons/", seasons.seasons, name="seasons"),
    path("c/<slug:slug>/seasons/new/", seasons.add, name="season-add"),
    path("c/<slug:slug>/seasons/<int:pk>/", seasons.change, name="season-change"),
    path("c/<slug:slug>/seasons/<int:pk>/remove/", seasons.remove, name="season-remove"),
]
