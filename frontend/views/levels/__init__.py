"""Browsing packs, and play-testing drafts."""

from django.urls import path

from frontend.views.levels import browsing, playtests
from games.levels.admin.access import for_editors

urlpatterns = [
    path("levels/", browsing.all_packs, name="levels"),
    path("levels/<slug:game_id>/", browsing.game_levels, name="game-levels"),
    path("levels/test/<int:level_id>/", for_editors(playtests.begin), name="levels-playtest"),
]
