"""The addresses of rooms' sockets."""

from django.urls import path

from games.rooms.consumer import RoomConsumer

urlpatterns = [
    path("ws/r/<slug:code>/", RoomConsumer.as_asgi()),
    path("ws/solo/<int:player>/<slug:game>/<slug:mode>/", RoomConsumer.as_asgi()),
]
