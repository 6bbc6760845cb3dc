from django.urls import path

from games.tables import late_views, link_views, table_views

EVENING = "c/<slug:slug>/evenings/<int:pk>/"

urlpatterns = [
    path(f"{EVENING}link/", link_views.link, name="evening-link"),
    path(f"{EVENING}table/", table_views.table, name="evening-table"),
    path(f"{EVENING}late/", late_views.late, name="evening-late"),
]
