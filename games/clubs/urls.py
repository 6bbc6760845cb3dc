from django.urls import path

from games.clubs import (
    founding_views,
    front_views,
    link_opening_views,
    link_views,
    member_views,
    settings_views,
    setup_views,
)

CLUB = "c/<slug:slug>"

urlpatterns = [
    path("", front_views.home, name="home"),
    path("language/<str:code>/", front_views.language, name="language"),
    path("setup/<str:secret>/", setup_views.setup, name="setup"),
    path("clubs/new/", founding_views.found_club, name="new-club"),
    path("l/<str:secret>/", link_opening_views.open_link, name="link"),
    path("l/<str:secret>/tv/", link_opening_views.open_link, {"television": True}, name="link-tv"),
    path("join/<int:pk>/", link_opening_views.join, name="join"),
    path(f"{CLUB}/settings/", settings_views.club_settings, name="club-settings"),
    path(f"{CLUB}/delete/", settings_views.delete_club, name="club-delete"),
    path(f"{CLUB}/members/", member_views.member_list, name="club-members"),
    path(f"{CLUB}/members/<int:pk>/remove/", member_views.remove, name="member-remove"),
    path(f"{CLUB}/members/<int:pk>/hand-over/", member_views.hand_over, name="hand-over"),
    path(f"{CLUB}/leave/", member_views.leave, name="club-leave"),
    path(f"{CLUB}/links/", link_views.link_list, name="club-links"),
    path(f"{CLUB}/links/review/", link_views.review, name="links-review"),
    path(f"{CLUB}/links/<int:pk>/", link_views.show, name="club-link"),
    path(f"{CLUB}/links/<int:pk>/revoke/", link_views.revoke, name="link-revoke"),
    path(f"{CLUB}/phone/", link_views.add_phone, name="add-phone"),
    path(f"{CLUB}/matches/<uuid:uuid>/watch/", link_views.match_watch, name="match-watch"),
]
