"""Home, solo play and rooms."""

from django.templatetags.static import static
from django.urls import path
from django.views.generic import RedirectView

from frontend.views.arcade import home, play, rooms

urlpatterns = [
    path("", home.home, name="home"),
    path("favicon.ico", RedirectView.as_view(url=static("logo.svg"))),
    path("play/<slug:game_id>/", play.play, name="play"),
    path("play/<slug:game_id>/levels/", play.level_choices, name="level-choices"),
    path("rooms/", rooms.open_room, name="open-room"),
    path("rooms/quick/", rooms.quick_match, name="quick-match"),
    path("rooms/party/", rooms.open_party, name="open-party"),
    path("join/", rooms.join, name="join"),
    path("rooms/public/", home.public_rooms, name="public-rooms"),
    path("r/<str:code>/", rooms.room, name="room"),
    path("r/<str:code>/screen/", rooms.room, {"display": True}, name="screen"),
]
