"""Gives rooms the rest of the site."""

from games.players import complaints
from games.players.guests import player_of_session
from games.players.models import HouseRules
from games.rooms.ports import Ending, Identity, Prepared
from games.rooms.protocol import Choice, PlayerId, Said, Verdict
from leaderboard import preparing, ratings, recording


class DjangoSite:
    """Implements `games.rooms.ports.Site`. Its caller closes each thread's database connection."""

    def identify(self, session_key: str) -> Identity | None:
        player = player_of_session(session_key)
        if player is None:
            return None
        return Identity(
            id=player.pk,
            name=player.name,
            account=not player.is_guest,
            staff=player.has_perm("players.change_player"),
            may_chat_in_public=HouseRules.current().lets_chat_in_public(player),
            formerly=tuple(player.former_guests.values_list("pk", flat=True)),
        )

    def prepare(self, choice: Choice, players: list[PlayerId]) -> Prepared:
        return preparing.prepare(choice, players)

    def record(self, ending: Ending, replay: bytes) -> list[Verdict]:
        return recording.record(ending, replay)

    def report(self, reporter: PlayerId, reported: PlayerId, room: str, said: list[Said]) -> None:
        complaints.report_player(reporter, reported, room, [line.text for line in said])

    def rating(self, player: PlayerId, game: str) -> int | None:
        return ratings.shown_rating(player, game)
