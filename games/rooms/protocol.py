"""Everything on the wire, as MessagePack. docs/protocol.md is the guide to it."""

from enum import IntEnum
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct

from games.rules.modes import Mode, Standing
from games.rules.units import Millis, Seat

PlayerId: TypeAlias = int
"""A player's row. Bots have negative ids, which mean nothing outside their room."""

MatchId: TypeAlias = str
BotSkill: TypeAlias = Literal["easy", "normal", "hard"]
RoomKind: TypeAlias = Literal["solo", "friends", "quick"]
ClockState: TypeAlias = Literal["countdown", "running", "paused", "waiting", "over"]
Reaction: TypeAlias = Literal["👍", "😂", "😮", "😭", "🔥", "🎉"]
Name = Annotated[str, Meta(max_length=80)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Close(IntEnum):
    """Why the server closed a socket. A client reconnects by itself after any code below 4100."""

    RECONNECT = 4000
    STORE_AWAY = 4001
    SILENT = 4002
    MALFORMED = 4100
    TOO_BIG = 4101
    TOO_FAST = 4102
    NO_PLAYER = 4103
    NO_ROOM = 4104
    ROOM_FULL = 4105
    ROOM_LOCKED = 4106
    REPLACED = 4107
    REMOVED = 4108
    LEFT = 4109
    SERVER_FULL = 4110
    TOO_MANY = 4111
    ROOM_CLOSED = 4112


class Choice(Struct, frozen=True):
    """What to play."""

    game: Name
    mode: Name
    level: Name | None = None
    """A level's slug. None gives the game's first level, where the mode needs one."""
    limit: Count | None = None
    """A race's time limit, where it is not the mode's own. Such a race does not rank."""
    challenge: Name | None = None
    """Solo only: a run that the site prepares, such as `daily`, a shared run or a play-test."""


class Message(Struct, tag_field="type", tag=str.lower):
    """A map whose `type` is the class's name in lower case."""


# From the client.


class Input(Message):
    """A move. `seq` counts from 1 in each match, and `at` is the match's clock when it was made."""

    match: Name
    seq: Count
    at: Count
    action: Raw


class Pong(Message):
    nonce: Count


class Ready(Message):
    ready: bool


class Sit(Message):
    """Ask for a seat in the coming matches, or only to watch."""

    playing: bool


class Leave(Message):
    """Go for good. A socket that only closes has dropped, and its seat is held."""


class Pause(Message):
    """Solo only."""

    paused: bool


class Restart(Message):
    """Solo only: end this run and begin another, on `level` if one is given."""

    level: Name | None = None


class Say(Message):
    text: str


class React(Message):
    reaction: Reaction


class Report(Message):
    """Tell the site's admins about a member."""

    player: PlayerId


class Choose(Message):
    """Host only, as are the messages below."""

    choice: Choice


class Start(Message):
    """Start without waiting for those who are not ready. They play all the same."""


class AddBot(Message):
    skill: BotSkill


class Remove(Message):
    """Take a bot away, or kick a member. A ban also keeps them out."""

    player: PlayerId
    ban: bool = False


class HandOver(Message):
    player: PlayerId


class Configure(Message):
    """Change the room's switches. None leaves one as it is."""

    public: bool | None = None
    locked: bool | None = None
    chat: bool | None = None


class PlanParty(Message):
    """Line up these games as a party. An empty list calls the party off."""

    games: Annotated[list[Name], Meta(max_length=20)]


HostCommand: TypeAlias = Choose | Start | AddBot | Remove | HandOver | Configure | PlanParty
ClientMessage: TypeAlias = (
    Input | Pong | Ready | Sit | Leave | Pause | Restart | Say | React | Report | HostCommand
)


# From the server.


class Welcome(Message):
    """The first message on a socket. A `RoomState` follows, then a `Sync` if there is a match."""

    you: PlayerId | None
    """None for a display, which watches without being a member."""
    epoch: int
    """Rises each time the room gets a new owner process."""
    chat: list["Said"]


class Ping(Message):
    """Sent about once a second. Answer at once: the `Pong` acknowledges everything before it."""

    nonce: int
    round_trip: Millis
    match: MatchId | None
    time: Millis
    stored: int
    """Your inputs in `match` up to this `seq` will survive a crash, and can be forgotten."""


class MemberInfo(Struct):
    id: PlayerId
    name: str
    bot: BotSkill | None
    seated: bool
    """Has a seat in the next match."""
    playing: bool
    """Wants a seat. Those who want one and have none take turns."""
    ready: bool
    connected: bool
    wins: int
    points: int
    """The evening's tally."""


class LevelInfo(Struct, frozen=True):
    slug: str
    name: str
    pack: str
    pack_name: str
    number: int
    count: int
    """This is level `number`, from 1, of the pack's `count`."""
    next: str
    """The slug of the level after it. The last leads back to the first."""


class PartyStanding(Struct):
    player: PlayerId
    name: str
    bot: BotSkill | None
    points: int
    place: int
    played: int


class PartyInfo(Struct):
    rounds: list[str]
    """The game of each round."""
    done: int
    """Rounds finished. When all are, the standings are the podium."""
    standings: list[PartyStanding]


class RoomState(Message):
    code: str
    kind: RoomKind
    """Nobody hosts a quick match's room."""
    host: PlayerId | None
    members: list[MemberInfo]
    choice: Choice
    level: LevelInfo | None
    playing: bool
    """Whether a match is under way."""
    starts_in: Millis | None
    """Set when the next match will start by itself, without those who are slow to get ready."""
    public: bool
    locked: bool
    chat: bool
    party: PartyInfo | None


class SeatInfo(Struct, frozen=True):
    player: PlayerId
    name: str
    bot: BotSkill | None = None
    best: Standing | None = None
    """The player's best so far on this match's board."""


class Clock(Message):
    """The match's clock stands at `time`, and moves only while `running`."""

    state: ClockState
    """`paused` is the player's doing; `waiting` is the server's, while its store is away."""
    time: Millis
    countdown: Millis = 0
    """How long until it runs."""
    unranked: str | None = None
    """Why this run will not go on a board."""


class Sync(Message):
    """The whole of a match as it stands. Frames then follow on from `frame`."""

    match: MatchId
    game: str
    mode: Mode
    level: LevelInfo | None
    limit: Millis
    seats: list[SeatInfo]
    seat: Seat | None
    """Yours, or None if you are watching."""
    clock: Clock
    frame: int
    views: list[Any]
    """One for each seat, or a single one if the board is shared."""
    applied: int
    """The views already hold your inputs up to this `seq`."""
    ghost: str | None = None
    """The address of a replay to show beside this run."""


class Frame(Struct, array_like=True):
    """What changed on one board. It is the only message that is an array, to keep it small."""

    number: int
    time: Millis
    board: int
    patch: dict[str, Any]
    """New values by field. A map in place of a list holds new items by index."""
    events: list[Any]
    applied: dict[Seat, int]
    """The last input of each seat that this frame answers."""


class Refusal(Message):
    """Your input changed nothing. It still used up its `seq`."""

    seq: int
    reason: str


class Outcome(Message):
    """How the match ended, by seat. It is sent only once the ending is stored."""

    match: MatchId
    standings: list[Standing]
    places: list[int]


class Rival(Struct):
    name: str
    standing: Standing


class Verdict(Struct):
    """What one seat's result did on its board."""

    seat: Seat
    board_url: str
    replay_url: str | None = None
    rank: int | None = None
    """The rank of the player's best, which may be an earlier run."""
    best: Standing | None = None
    new_best: bool = False
    next_to_beat: Rival | None = None
    rating: int | None = None
    rating_change: int | None = None
    note: str | None = None
    """Why the result is not on the board, if it is not."""


class Recorded(Message):
    """The results are in the database. Bots have no verdict."""

    match: MatchId
    verdicts: list[Verdict]


class Said(Message):
    player: PlayerId
    name: str
    text: str


class Reacted(Message):
    player: PlayerId
    reaction: Reaction


class Notice(Message):
    """A sentence for the player, most often why a message of theirs changed nothing."""

    text: str


class Moved(Message):
    """Quick match has found you a room where others are waiting. Go there instead."""

    code: str


ServerMessage: TypeAlias = (
    Welcome
    | Ping
    | RoomState
    | Sync
    | Clock
    | Refusal
    | Outcome
    | Recorded
    | Said
    | Reacted
    | Notice
    | Moved
)

encode = msgspec.msgpack.Encoder().encode
decode_client_message = msgspec.msgpack.Decoder[ClientMessage](ClientMessage).decode
