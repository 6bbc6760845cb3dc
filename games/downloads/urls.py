from django.urls import path

from games.downloads import views

urlpatterns = [
    path("c/<slug:slug>/seasons/<int:pk>/download/", views.season, name="season-download"),
    path("c/<slug:slug>/evenings/<int:pk>/download/", views.evening, name="evening-download"),
]
