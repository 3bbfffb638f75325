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
        if player.is_guest:
            may_chat = not HouseRules.current().public_chat_needs_account
            return Identity(id=player.pk, name=player.name, may_chat_in_public=may_chat)
        return Identity(
            id=player.pk,
            name=player.name,
            account=True,
            staff=player.is_staff and player.has_perm("players.change_player"),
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
