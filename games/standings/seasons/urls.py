from django.urls import path

from games.standings.seasons import table_views, views

urlpatterns = [
    path("c/<slug:slug>/seasons/", views.seasons, name="seasons"),
    path("c/<slug:slug>/seasons/new/", views.add, name="season-add"),
    path("c/<slug:slug>/seasons/<int:pk>/", views.change, name="season-change"),
    path("c/<slug:slug>/seasons/<int:pk>/remove/", views.remove, name="season-remove"),
    path("c/<slug:slug>/seasons/<int:pk>/table/", table_views.table, name="season"),
    path("c/<slug:slug>/seasons/<int:pk>/print/", table_views.on_paper, name="season-print"),
    path(
        "c/<slug:slug>/seasons/<int:pk>/players/<int:player>/",
        table_views.working,
        name="season-player",
    ),
]
