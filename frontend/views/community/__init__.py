"""Accounts, profiles, boards and replays."""

from django.urls import include, path

from frontend.views.community import players

urlpatterns = [
    path("accounts/", include("allauth.account.urls")),
    path("players/name/", players.rename, name="rename"),
]
