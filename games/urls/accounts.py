from django.urls import path
from django.views.generic import TemplateView

TO_BUILD = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("", TO_BUILD, name="home"),
    path("sign-in/", TO_BUILD, name="sign-in"),
    path("account/", TO_BUILD, name="account"),
    path("c/<slug:slug>/settings/", TO_BUILD, name="club-settings"),
    path("c/<slug:slug>/phone/", TO_BUILD, name="add-phone"),
    path("c/<slug:slug>/matches/<uuid:uuid>/watch/", TO_BUILD, name="match-watch"),
]
