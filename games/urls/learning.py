from django.urls import path
from django.views.generic import TemplateView

TO_BUILD = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("rules/", TO_BUILD, name="rules"),
    path("score/", TO_BUILD, name="score"),
    path("c/<slug:slug>/rules/", TO_BUILD, name="club-rules"),
]
