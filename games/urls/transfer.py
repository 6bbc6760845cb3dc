from django.urls import path
from django.views.generic import TemplateView

TO_BUILD = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("c/<slug:slug>/import/", TO_BUILD, name="import"),
    path("c/<slug:slug>/export/", TO_BUILD, name="export"),
    path("c/<slug:slug>/matches/<uuid:uuid>/share/", TO_BUILD, name="match-share"),
]
