from django.urls import path

from games.views import (
    account,
    administration,
    club_settings,
    front,
    links,
    members,
    opening_links,
    setup,
    signing_in,
)

CLUB = "c/<slug:slug>"

urlpatterns = [
    path("", front.home, name="home"),
    path("language/<str:code>/", front.language, name="language"),
    path("setup/<str:secret>/", setup.setup, name="setup"),
    path("sign-in/", signing_in.sign_in, name="sign-in"),
    path("sign-out/", signing_in.sign_out, name="sign-out"),
    path("register/", signing_in.register, name="register"),
    path("reset/<int:pk>/<str:token>/", signing_in.reset, name="reset"),
    path("account/", account.overview, name="account"),
    path("account/password/", account.change_password, name="account-password"),
    path("account/delete/", account.delete, name="account-delete"),
    path("clubs/new/", account.found_club, name="new-club"),
    path("administration/", administration.administration, name="administration"),
    path("administration/<int:pk>/reset/", administration.reset_link, name="reset-link"),
    path("administration/<int:pk>/appoint/", administration.make_administrator, name="appoint"),
    path("l/<str:secret>/", opening_links.open_link, name="link"),
    path("l/<str:secret>/tv/", opening_links.open_link, {"television": True}, name="link-tv"),
    path("join/<int:pk>/", opening_links.join, name="join"),
    path(f"{CLUB}/settings/", club_settings.club_settings, name="club-settings"),
    path(f"{CLUB}/delete/", club_settings.delete_club, name="club-delete"),
    path(f"{CLUB}/members/", members.member_list, name="club-members"),
    path(f"{CLUB}/members/<int:pk>/remove/", members.remove, name="member-remove"),
    path(f"{CLUB}/members/<int:pk>/hand-over/", members.hand_over, name="hand-over"),
    path(f"{CLUB}/leave/", members.leave, name="club-leave"),
    path(f"{CLUB}/links/", links.link_list, name="club-links"),
    path(f"{CLUB}/links/<int:pk>/", links.show, name="club-link"),
    path(f"{CLUB}/links/<int:pk>/revoke/", links.revoke, name="link-revoke"),
    path(f"{CLUB}/phone/", links.add_phone, name="add-phone"),
    path(f"{CLUB}/matches/<uuid:uuid>/watch/", links.match_watch, name="match-watch"),
]
