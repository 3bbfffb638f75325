"""What the page and the device say to each other, around the room's own protocol."""

from msgspec import Raw, Struct


class Opening(Struct):
    """What the page's address asks for, and all that the browser has kept."""

    game: str
    mode: str | None
    level: str | None
    bots: str | None
    """Their skill, in a mode with rivals."""
    kept: dict[str, str]


class Dispatch(Struct):
    """All that the device has for the page since the last one."""

    keep: dict[str, str] = {}
    """To store before the messages are shown."""
    messages: list[Raw] = []
    closed: tuple[int, str] | None = None
