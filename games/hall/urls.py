from django.urls import path

from games.hall import paper_views, room_views, slip_views

EVENING = "c/<slug:slug>/evenings/<int:pk>/"
ROUND = EVENING + "rounds/<int:number>/"

urlpatterns = [
    path(EVENING + "room/", room_views.room, name="evening-room"),
    path(EVENING + "print/", paper_views.result, name="evening-print"),
    path(EVENING + "message/", paper_views.message, name="evening-message"),
    path(ROUND + "slips/", slip_views.slips, name="evening-slips"),
    path(ROUND + "print/", paper_views.draw, name="evening-print-draw"),
    path(ROUND + "print-slips/", paper_views.blank_slips, name="evening-print-slips"),
]
