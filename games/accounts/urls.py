from django.urls import path

from games.accounts import account_views, administration_views, backup_views, sign_in_views

urlpatterns = [
    path("sign-in/", sign_in_views.sign_in, name="sign-in"),
    path("sign-out/", sign_in_views.sign_out, name="sign-out"),
    path("register/", sign_in_views.register, name="register"),
    path("reset/<int:pk>/<str:token>/", sign_in_views.reset, name="reset"),
    path("account/", account_views.overview, name="account"),
    path("account/password/", account_views.change_password, name="account-password"),
    path("account/delete/", account_views.delete, name="account-delete"),
    path("backup/", backup_views.download, name="backup"),
    path("administration/", administration_views.administration, name="administration"),
    path("administration/<int:pk>/reset/", administration_views.reset_link, name="reset-link"),
    path(
        "administration/<int:pk>/appoint/", administration_views.make_administrator, name="appoint"
    ),
]
