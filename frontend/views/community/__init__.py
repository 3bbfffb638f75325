"""Accounts, profiles, boards and replays."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from frontend.views.community import accounts, api, boards, friends, profiles, replays

urlpatterns = [
    # The admin signs in on the site's own page, and so under its rate limits.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("accounts/", accounts.settings, name="account"),
    path("accounts/export/", accounts.export, name="account-export"),
    path("accounts/delete/", accounts.delete, name="account-delete"),
    path("accounts/first-admin/<str:token>/", accounts.create_first_admin, name="first-admin"),
    path("accounts/", include("allauth.account.urls")),
    path("players/name/", accounts.rename, name="rename"),
    path("players/<int:player_id>/", profiles.profile, name="profile"),
    path("friends/", friends.circle, name="friends"),
    path("friends/add/", friends.add, name="friend-add"),
    path("friends/<int:player_id>/remove/", friends.remove, name="friend-remove"),
    path("friends/<int:player_id>/invite/", friends.invite, name="friend-invite"),
    path("friends/<int:player_id>/dismiss/", friends.dismiss_invite, name="invite-dismiss"),
    path("leaderboard/", boards.overall_board, name="overall-board"),
    path("leaderboard/<slug:game_id>/", boards.game_boards, name="game-boards"),
    path("leaderboard/<slug:game_id>/retired/", boards.retired_boards, name="retired-boards"),
    path("daily/<slug:game_id>/", boards.daily_challenge, name="daily"),
    path("api/leaderboard/", api.board, name="overall-api"),
    path("api/leaderboard/<slug:game_id>/", api.board, name="board-api"),
    path("replays/<slug:match_id>/data/", replays.data, name="replay-data"),
    path("replays/<slug:match_id>/<int:seat>/", replays.watch, name="replay"),
    path("replays/<slug:match_id>/<int:seat>/share/", replays.share, name="replay-share"),
    path("replays/<slug:match_id>/<int:seat>/report/", replays.report, name="replay-report"),
    path("beat/<slug:match_id>/", replays.beat, name="beat"),
]
