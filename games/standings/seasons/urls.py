from django.urls import path

from games.standings.seasons import views

urlpatterns = [
    path("c/<slug:slug>/seasons/", views.seasons, name="seasons"),
    path("c/<slug:slug>/seasons/new/", views.add, name="season-add"),
    path("c/<slug:slug>/seasons/<int:pk>/", views.change, name="season-change"),
    path("c/<slug:slug>/seasons/<int:pk>/remove/", views.remove, name="season-remove"),
]
