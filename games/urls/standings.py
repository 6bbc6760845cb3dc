from django.urls import path
from django.views.generic import TemplateView

TO_BUILD = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("c/<slug:slug>/", TO_BUILD, name="club"),
    path("c/<slug:slug>/leaderboard/", TO_BUILD, name="leaderboard"),
    path("c/<slug:slug>/matches/", TO_BUILD, name="matches"),
    path("c/<slug:slug>/players/", TO_BUILD, name="players"),
    path("c/<slug:slug>/players/<int:pk>/", TO_BUILD, name="player"),
    path("c/<slug:slug>/records/", TO_BUILD, name="records"),
]
