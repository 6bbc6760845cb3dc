from django.urls import include, path

from games.display import fault_views, health_views

urlpatterns = [
    path("health/", health_views.health, name="health"),
    path("", include("games.urls")),
]

handler400 = fault_views.bad_request
handler403 = fault_views.forbidden
handler404 = fault_views.not_found
handler500 = fault_views.server_error
