"""A playlist of games with points for places. More than eight play each game in heats."""

from math import ceil

from msgspec import Struct

from games.rooms.group.roster import points_for
from games.rooms.ports import SeatResult, Unavailable
from games.rooms.protocol import Choice, PartyInfo, PartyStanding, PlayerId
from games.rules.registry import all_games
from games.rules.units import MOST_SEATS


def party_choice(game_id: str) -> Choice:
    game = all_games().get(game_id)
    if game is None:
        raise Unavailable("There is no such game.")
    return Choice(game.id, next(mode.id for mode in game.modes if mode.in_party))


class Party(Struct):
    games: list[str]
    done: int = 0
    yet_to_play: list[PlayerId] | None = None
    """Who is owed a heat of the current game. None until its first heat starts."""
    standings: dict[PlayerId, PartyStanding] = {}

    @property
    def finished(self) -> bool:
        return self.done == len(self.games)

    @property
    def under_way(self) -> bool:
        return bool(self.standings) and not self.finished

    def next_heat(self, wanting: list[PlayerId]) -> list[PlayerId]:
        """Heats are as equal as they can be, and everyone plays each game once."""
        # While a game's last heat is played, the next heat is the first of the next game.
        owed = self._owed(wanting) or wanting
        heats = max(ceil(len(owed) / MOST_SEATS), 1)
        return owed[: ceil(len(owed) / heats)]

    def start_heat(self, heat: list[PlayerId], wanting: list[PlayerId]) -> None:
        self.yet_to_play = [player for player in self._owed(wanting) if player not in heat]

    def score_heat(self, results: list[SeatResult]) -> None:
        places = [result.place for result in results]
        for result in results:
            blank = PartyStanding(result.player, result.name, result.bot, 0, 0, 0)
            standing = self.standings.setdefault(result.player, blank)
            standing.name = result.name
            standing.points += 0 if result.left else points_for(result.place, places)
            standing.played += 1

    def move_on_if_played(self, people: list[PlayerId]) -> bool:
        """Go to the next game once no person who is still here is owed this one."""
        if self.yet_to_play is None or self._owed(people):
            return False
        self.done, self.yet_to_play = self.done + 1, None
        return True

    def renumber(self, guest: PlayerId, account: PlayerId) -> None:
        if guest in self.standings and account not in self.standings:
            self.standings[account] = self.standings.pop(guest)
            self.standings[account].player = account
        if self.yet_to_play and guest in self.yet_to_play:
            self.yet_to_play.append(account)

    def info(self) -> PartyInfo:
        ranked = sorted(self.standings.values(), key=lambda standing: -standing.points)
        points = [standing.points for standing in ranked]
        for standing in ranked:
            standing.place = points.index(standing.points) + 1
        return PartyInfo(self.games, self.done, ranked)

    def _owed(self, wanting: list[PlayerId]) -> list[PlayerId]:
        owed = self.yet_to_play
        return wanting if owed is None else [player for player in wanting if player in owed]
