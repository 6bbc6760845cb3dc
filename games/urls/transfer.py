from django.urls import path

from games.views import exporting, importing

urlpatterns = [
    path("c/<slug:slug>/import/", importing.import_page, name="import"),
    path("c/<slug:slug>/import/<int:pk>/undo/", importing.undo, name="import-undo"),
    path("c/<slug:slug>/export/", exporting.export_page, name="export"),
    path("c/<slug:slug>/matches/<uuid:uuid>/share/", exporting.share_page, name="match-share"),
]
