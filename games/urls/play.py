from django.urls import path
from django.views.generic import TemplateView

TO_BUILD = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("c/<slug:slug>/matches/new/", TO_BUILD, name="new-match"),
    path("c/<slug:slug>/matches/<uuid:uuid>/", TO_BUILD, name="match"),
    path("c/<slug:slug>/matches/<uuid:uuid>/scoreboard/", TO_BUILD, name="scoreboard"),
]
