"""The contract between a game and everything else. A game is one subclass of `Game`.

A game describes one board. Where each player has a board of their own, `Match` makes a race of
several. Levels, states, actions, views and events are dataclasses of whole numbers, strings,
booleans, lists and each other, so that they can be stored and sent as they are.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeAlias, TypeVar

from games.rules.blueprint import Blueprint, Report
from games.rules.bots import Bot, Skill
from games.rules.luck import Stream
from games.rules.modes import Mode, Standing
from games.rules.units import Millis, Seat, Seed


class Refused(Exception):
    """An action breaks the rules. The message is for the player, and nothing has changed."""


class Event(Protocol):
    """Something that happened, for the client to animate and sound. `kind` tells them apart."""

    @property
    def kind(self) -> str: ...


Events: TypeAlias = Sequence[Event]


@dataclass(frozen=True, slots=True)
class Attack:
    """The one event that a race acts on: it reaches a rival's board through `Game.suffer`."""

    strength: int
    kind: Literal["attack"] = "attack"


class BoardView(Protocol):
    """What every view has, so that a room can caption a board without knowing its game.

    Nothing changes a view once it is made. Freezing one would only double the cost of making it.
    """

    @property
    def score(self) -> int: ...

    @property
    def over(self) -> bool: ...


Level = TypeVar("Level")
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View", bound=BoardView)


@dataclass(frozen=True, slots=True)
class Setup(Generic[Level]):
    mode: Mode
    level: Level | None
    """Given exactly when the mode uses a level."""
    seats: int
    """How many play on this board: one, unless the game's board is shared."""
    seed: Seed
    bots: Collection[Seat] = ()
    """On a shared board, the seats that bots play, so that people need not wait for them."""


@dataclass(slots=True)
class Timing:
    now: Millis
    """When the action reached the rules."""
    made: Millis | None
    """When the player made it: never after `now`, and None if their delay cannot explain it."""


class Game(ABC, Generic[Level, State, Action, View]):
    """Methods change the state in place, and take about a millisecond at worst."""

    id: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    position: ClassVar[int]
    """Its place in lists of games."""
    version: ClassVar[int]
    """Raise it when play or the state's shape changes. Each version has boards of its own."""
    modes: ClassVar[tuple[Mode, ...]]
    """The first solo mode opens by default, and the first with rivals is a new room's."""
    main_mode: ClassVar[str]
    """The solo mode, on a fresh secret seed, whose board counts toward the overall board."""
    blueprint: ClassVar[Blueprint]
    shared_board: ClassVar[bool] = False
    real_time: ClassVar[bool] = False
    """The board changes every tick, so an action's effect waits for that tick's frame."""

    level_type: type[Level]
    state_type: type[State]
    action_type: type[Action]
    """One flat dataclass. The server checks its fields' types, and `act` checks their values."""
    view_type: type[View]
    event_types: ClassVar[tuple[type[Event], ...]]

    @abstractmethod
    def start(self, setup: Setup[Level]) -> State:
        """The board at time zero."""

    @abstractmethod
    def act(self, state: State, seat: Seat, action: Action, timing: Timing) -> Events:
        """Apply an action to a board that is not over, or raise `Refused` before any change."""

    def due(self, state: State) -> Millis | None:
        """When time alone next changes the board. Until then it costs the server nothing."""
        return None

    def advance(self, state: State, now: Millis) -> Events:
        """Do what is due. `now` is exactly what `due` said, and `due` must then move on."""
        return ()

    def suffer(self, state: State, strength: int, now: Millis) -> Events:
        """Take a rival's `Attack`. Only a game that sends them needs this."""
        return ()

    def leave(self, state: State, seat: Seat, now: Millis) -> Events:
        """A player has gone for good. A shared board overrides this and plays on."""
        return self.stop(state, now)

    @abstractmethod
    def stop(self, state: State, now: Millis) -> Events:
        """End the board as it stands, because time is up or the race is decided."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def view(self, state: State) -> View:
        """All that a player may know, with what the client needs to answer input at once.

        It hides the seed and whatever is not yet dealt, and shares no list with the state. Only
        the fields that changed are sent, and of a list only the items that changed.
        """

    @abstractmethod
    def standing(self, state: State, seat: Seat) -> Standing: ...

    @abstractmethod
    def bot(self, skill: Skill, seat: Seat, luck: Stream) -> Bot[View, Action]:
        """A player for `seat`. Its `luck` has nothing to do with the board's seed."""

    @abstractmethod
    def check(self, level: Level) -> Report:
        """Judge a level whose tiles, size and settings are already within the blueprint."""

    def generate(self, par: int, luck: Stream) -> Level:
        """Make a level with this par. Only a game whose blueprint offers it needs this."""
        raise NotImplementedError

    def is_inhuman(self, state: State, seat: Seat) -> bool:
        """Whether a finished run was faster or more exact than people are. It awaits review."""
        return False

    def mode(self, mode_id: str) -> Mode | None:
        return next((mode for mode in self.modes if mode.id == mode_id), None)

    def first_mode(self, *, solo: bool) -> Mode:
        return next(mode for mode in self.modes if mode.solo == solo)


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
