"""Sockets that keep pages live. Rooms have their own, in `games.rooms`."""

from typing import Any

urlpatterns: list[Any] = []
