from importlib import import_module

from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        import_module("games.players.signing_in")
