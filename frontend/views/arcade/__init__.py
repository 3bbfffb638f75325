"""Home, solo play and rooms."""

from django.urls import path

from frontend.views.arcade import play

urlpatterns = [
    path("play/<slug:game_id>/", play.play, name="play"),
    path("play/<slug:game_id>/levels/", play.level_choices, name="level-choices"),
]
