from django.urls import include, path

from games.views import backup, faults, health

urlpatterns = [
    path("health/", health.health, name="health"),
    path("backup/", backup.download, name="backup"),
    path("", include("games.urls")),
]

handler400 = faults.bad_request
handler403 = faults.forbidden
handler404 = faults.not_found
handler500 = faults.server_error
