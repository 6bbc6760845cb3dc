from django.urls import path

from games.tables import link_views, table_views

EVENING = "c/<slug:slug>/evenings/<int:pk>/"

urlpatterns = [
    path(f"{EVENING}link/", link_views.link, name="evening-link"),
    path(f"{EVENING}table/", table_views.table, name="evening-table"),
]
