"""What the editor's page and the server say to each other, as JSON."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from games.rules.blueprint import Blueprint, Report
from games.rules.modes import Mode

Status: TypeAlias = Literal["draft", "published", "changed", "withdrawn"]
"""`changed` is a published level whose draft differs from what players get."""

Prover: TypeAlias = Literal["solver", "bot", "playtest", "revision"]


class Draft(Struct):
    name: str
    description: str
    content: dict[str, Any]


class Desk(Struct, kw_only=True):
    """The saved draft, and all that the server has to say about it."""

    edition: int
    draft: Draft
    status: Status
    report: Report
    view: Any
    """The board at the start of a run, or None if the rules cannot lay it out."""
    proven_by: Prover | None
    changes_board: bool
    """Whether publishing would take the level away from the scores that it has now."""
    rejoins: int | None
    """The number of the earlier revision whose board it would go back to, if there is one."""


class Opening(Struct, kw_only=True):
    game: str
    blueprint: Blueprint
    mode: Mode
    desk: Desk
    revisions: dict[int, Draft]


class Save(Struct):
    edition: int
    """The edition that these changes were made to."""
    draft: Draft


class Publish(Struct):
    edition: int
    change_board: bool = False


class Generate(Struct):
    par: int


class Paste(Struct):
    text: str


class Move(Struct):
    """Put a level in `pack`, or with no level move the pack itself. None is after all others."""

    pack: int
    level: int | None = None
    before: int | None = None


class Rejection(Struct):
    message: str
    theirs: Desk | None = None
    """Set when someone else saved first."""
