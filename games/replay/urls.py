from django.urls import path

from games.replay import views

urlpatterns = [
    path(
        "c/<slug:slug>/matches/<uuid:uuid>/manches/<str:key>/replay/",
        views.replay,
        name="manche-replay",
    )
]
