from django.urls import path
from django.views.generic import TemplateView

TO_BUILD = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("c/<slug:slug>/matches/<uuid:uuid>/details/", TO_BUILD, name="match-details"),
    path("c/<slug:slug>/matches/<uuid:uuid>/trail/", TO_BUILD, name="match-trail"),
    path("c/<slug:slug>/matches/<uuid:uuid>/manches/<str:key>/", TO_BUILD, name="manche-correct"),
    path(
        "c/<slug:slug>/matches/<uuid:uuid>/manches/<str:key>/replay/",
        TO_BUILD,
        name="manche-replay",
    ),
    path("c/<slug:slug>/players/new/", TO_BUILD, name="player-add"),
    path("c/<slug:slug>/players/<int:pk>/edit/", TO_BUILD, name="player-edit"),
]
