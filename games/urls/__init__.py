from games.urls import accounts, corrections, learning, play, standings, transfer

urlpatterns = [
    *play.urlpatterns,
    *standings.urlpatterns,
    *corrections.urlpatterns,
    *transfer.urlpatterns,
    *accounts.urlpatterns,
    *learning.urlpatterns,
]
