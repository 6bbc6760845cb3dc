from django.urls import path

from games.transfer import export_views, import_views

urlpatterns = [
    path("c/<slug:slug>/import/", import_views.import_page, name="import"),
    path("c/<slug:slug>/import/<int:pk>/undo/", import_views.undo, name="import-undo"),
    path("c/<slug:slug>/export/", export_views.export_page, name="export"),
    path("c/<slug:slug>/matches/<uuid:uuid>/share/", export_views.share_page, name="match-share"),
]
