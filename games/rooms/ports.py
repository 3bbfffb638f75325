"""What rooms need from the rest of the site. `config` supplies it."""

from typing import Any, Protocol

from msgspec import Struct

from games.rooms.protocol import (
    BotSkill,
    Choice,
    LevelInfo,
    MatchId,
    PlayerId,
    RoomKind,
    Said,
    Verdict,
)
from games.rules.modes import Standing
from games.rules.units import Millis, Seed


class Unavailable(Exception):
    """Something that a player asked for cannot be done. The message tells them why."""

    def __init__(self, message: str, *, passing: bool = False) -> None:
        super().__init__(message)
        self.passing = passing
        """Whether asking again soon may work."""


class Identity(Struct, frozen=True):
    """Who is on a socket."""

    id: PlayerId
    name: str
    account: bool = False
    staff: bool = False
    may_chat_in_public: bool = True
    formerly: tuple[PlayerId, ...] = ()
    """Guests who signed in as this player, and whose seats are now theirs."""


class Prepared(Struct, frozen=True, kw_only=True):
    """What the database adds to a choice, so that a match can start."""

    level: dict[str, Any] | None = None
    """The fields of the game's level dataclass."""
    level_info: LevelInfo | None = None
    revision: int | None = None
    """The level revision's row."""
    bests: dict[PlayerId, Standing] = {}
    seed: Seed | None = None
    """Set by a challenge. Otherwise the room draws a fresh secret one."""
    challenge: str | None = None
    """Comes back in the `Ending`, for whoever prepared the challenge."""
    unranked: str | None = None
    ghost: str | None = None


class SeatResult(Struct, frozen=True, kw_only=True):
    player: PlayerId
    name: str
    bot: BotSkill | None
    standing: Standing
    place: int
    left: bool
    inhuman: bool


class Ending(Struct, frozen=True, kw_only=True):
    """A finished match, as it waits in the room store for the database."""

    match: MatchId
    game: str
    mode: str
    rules_version: int
    revision: int | None
    challenge: str | None
    room: RoomKind
    seed: Seed
    duration: Millis
    ended_at: float
    """Seconds since the epoch."""
    unranked: str | None
    seats: list[SeatResult]


class Site(Protocol):
    """Blocking calls, which rooms make on threads of their own and never on the tick's path."""

    def identify(self, session_key: str) -> Identity | None:
        """The player behind a session cookie, unless there is none or they are banned."""

    def prepare(self, choice: Choice, players: list[PlayerId]) -> Prepared:
        """Look up a choice whose game and mode exist, or raise `Unavailable`.

        `players` is empty when a host is only choosing, and names the people seated when a match
        is about to start.
        """

    def record(self, ending: Ending, replay: bytes) -> list[Verdict]:
        """Store the results and the replay. The same match may come twice, and counts once."""

    def report(self, reporter: PlayerId, reported: PlayerId, room: str, said: list[Said]) -> None:
        """Pass a complaint about a member, with what they lately said, to the admins."""

    def rating(self, player: PlayerId, game: str) -> int | None:
        """The skill rating by which quick match pairs players, if this one has any."""
