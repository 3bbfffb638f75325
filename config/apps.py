from contextlib import suppress

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from games.players.signals import identity_changed

        identity_changed.connect(close_sockets)


def close_sockets(player_id: int, **_: object) -> None:
    from games.rooms import lobby
    from games.rooms.ports import Unavailable

    # Signing out must work while Redis is away. Workers check every socket on its return.
    with suppress(Unavailable):
        lobby.disconnect_player(player_id)
