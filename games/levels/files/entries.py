"""What a level file holds, whatever its form."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.levels.content import Content
from games.levels.fitting import Step
from games.rules.contract import AnyGame


class BadFile(Exception):
    """A file cannot be used. The message gives the cause, and the line if there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause)


@dataclass(frozen=True, slots=True)
class PackEntry:
    slug: str
    name: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class LevelEntry:
    slug: str
    name: str
    description: str
    content: Content
    unfinished: bool = False
    """It is known to fail its checks, and may be imported as a draft all the same."""


@dataclass(frozen=True, slots=True)
class LevelFile:
    game: AnyGame
    pack: PackEntry | None
    levels: list[LevelEntry]
    line_of: Callable[[int, tuple[Step, ...]], int] = field(compare=False)
    """Given a level's index and a path into its content, the line that holds it."""
