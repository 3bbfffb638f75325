"""What a level sets, and the swing that follows from it at each height."""

from dataclasses import dataclass, field

from games.rules.luck import Stream
from games.rules.tower.blocks import FULL_SIDE, Block
from games.rules.tower.swings import PATTERNS, Swing

PALETTES = ("dawn", "lagoon", "meadow", "orchid", "ember", "glacier")


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    """The blueprint explains each field."""

    target: int = 10
    width: int = 100
    depth: int = 100
    regrows: bool = True
    speed: int = 100
    speed_gain: int = 15
    top_speed: int = 200
    unevenness: int = 0
    patterns: list[str] = field(default_factory=lambda: ["steady"])
    pattern_length: int = 10
    margin: int = 55
    least_margin: int = 28
    palette: str = "dawn"

    def base(self) -> Block:
        width, depth = FULL_SIDE * self.width // 100, FULL_SIDE * self.depth // 100
        return Block(-width // 2, -depth // 2, width, depth)

    def swing(self, height: int, haste: int) -> Swing:
        """The swing over a tower of `height`, going `haste` percent faster than the curve says."""
        pattern = PATTERNS[self.patterns[height // self.pattern_length % len(self.patterns)]]
        speed = min(self.speed + self.speed_gain * height // 10, self.top_speed)
        half_lap = pattern.lap * 100 * 100 // (2 * speed * (100 + haste))
        return Swing(
            axis="z" if height % 2 else "x",
            lap=2 * half_lap,
            path=pattern.path,
            margin=max(self.margin - height // 2, self.least_margin),
        )


def endless(luck: Stream) -> Level:
    """It opens with a steady block, and luck orders the other patterns."""
    first, *others = PATTERNS
    patterns = [first, *luck.shuffled(others)]
    return Level(target=0, unevenness=5, patterns=patterns, palette=luck.pick(PALETTES))
