"""Box Tower's settings in the level editor, and the checks that span several of them."""

from typing import Final

from games.rules.blueprint import Blueprint, Flaw, Option, Setting
from games.rules.tower.level import PALETTES, Level
from games.rules.tower.swings import PATTERNS, REST
from games.rules.units import SECOND, Millis


def _number(name: str, label: str, least: int, most: int, hint: str) -> Setting:
    return Setting(name=name, label=label, kind="number", least=least, most=most, hint=hint)


BLUEPRINT: Final = Blueprint(
    settings=(
        _number("target", "Target height", 1, 100, "Stacking this many blocks wins."),
        _number("width", "First width", 15, 100, "In percent of a full block."),
        _number("depth", "First depth", 15, 100, "In percent of a full block."),
        Setting(name="regrows", label="Perfect drops regrow the block", kind="switch"),
        _number("speed", "First speed", 50, 300, "In percent. Endless starts at 100."),
        _number("speed_gain", "Speed gain", 0, 100, "Added to the speed over every ten blocks."),
        _number("top_speed", "Top speed", 50, 300, "The speed stops rising here."),
        _number("unevenness", "Unevenness", 0, 40, "Blocks are up to this percent off the speed."),
        Setting(
            name="patterns",
            label="Movement patterns",
            kind="sequence",
            hint="They take turns in this order, and then repeat.",
            least=1,
            most=12,
            options=tuple(Option(name, pattern.label) for name, pattern in PATTERNS.items()),
        ),
        _number("pattern_length", "Blocks to a pattern", 1, 50, "How long each turn lasts."),
        _number("margin", "Perfect margin", 10, 150, "In thousandths of a full block."),
        _number("least_margin", "Narrowest margin", 10, 150, "It narrows by 1 every two blocks."),
        Setting(
            name="palette",
            label="Palette",
            kind="one",
            options=tuple(Option(name, name.title()) for name in PALETTES),
            cosmetic=True,
        ),
    )
)


def flaws_of(level: Level, limit: Millis) -> list[Flaw]:
    """`limit` is the least time that any mode gives a player to win."""
    base = level.base()
    climb = sum(
        REST + level.swing(height, -level.unevenness).next_alignment(0)
        for height in range(level.target)
    )
    checks = (
        (level.top_speed < level.speed, "top_speed", "The top speed is below the first speed."),
        (
            level.least_margin > level.margin,
            "least_margin",
            "The narrowest margin is wider than the first margin.",
        ),
        (
            level.margin >= min(base.width, base.depth),
            "margin",
            "The margin is as wide as the block, so every drop that lands would be perfect.",
        ),
        (
            climb >= limit,
            "target",
            f"At this speed the climb takes {climb // SECOND} seconds, and a race lasts "
            f"{limit // SECOND}. Lower the target or raise the speed.",
        ),
    )
    return [Flaw(message, setting=setting) for failed, setting, message in checks if failed]
