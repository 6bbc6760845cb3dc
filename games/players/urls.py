from django.urls import path

from games.players import views

urlpatterns = [path("c/<slug:slug>/players/new/", views.add, name="player-add")]
