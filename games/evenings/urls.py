from django.urls import path

from games.evenings import attendance_views, reading_views, round_views, running_views

EVENINGS = "c/<slug:slug>/evenings/"
EVENING = f"{EVENINGS}<int:pk>/"

urlpatterns = [
    path(EVENINGS, reading_views.evening_list, name="evenings"),
    path(f"{EVENINGS}new/", attendance_views.new, name="evening-new"),
    path(EVENING, reading_views.show, name="evening"),
    path(f"{EVENING}players/", attendance_views.players, name="evening-players"),
    path(f"{EVENING}players/<int:player>/", reading_views.player, name="evening-player"),
    path(f"{EVENING}pairs/", attendance_views.pairs, name="evening-pairs"),
    path(f"{EVENING}rounds/<int:number>/seat/", round_views.by_hand, name="evening-by-hand"),
    path(f"{EVENING}rounds/<int:number>/swap/", round_views.swap, name="evening-swap"),
    path(f"{EVENING}run/", running_views.run, name="evening-run"),
    path(f"{EVENING}settings/", running_views.settings, name="evening-settings"),
    path(f"{EVENING}close/", running_views.close, name="evening-close"),
]
