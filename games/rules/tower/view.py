"""What a player sees: enough to show a drop, and the block after it, before the server answers."""

from dataclasses import dataclass

from games.rules.tower.blocks import Block
from games.rules.tower.swings import REST, Swing
from games.rules.tower.tower import Tower
from games.rules.units import Millis


@dataclass(slots=True, kw_only=True)
class View:
    score: int
    over: bool
    blocks: list[Block]
    """The base, then each block on it."""
    combo: int
    perfects: int
    appears: Millis | None
    """When the moving block sets off. None until the run starts."""
    swing: Swing
    if_perfect: Block
    next_swing: Swing
    rest: Millis
    """The next block appears this long after a tap is made."""
    target: int
    """The height that wins, or zero if none does."""
    palette: str


def score_of(tower: Tower) -> int:
    """A level's height is given, so only its perfect drops tell runs apart."""
    return tower.perfects if tower.level.target else tower.height + tower.bonus


def view_of(tower: Tower) -> View:
    return View(
        score=score_of(tower),
        over=tower.over,
        blocks=tower.blocks.copy(),
        combo=tower.combo,
        perfects=tower.perfects,
        appears=tower.appears,
        swing=tower.swings[0],
        if_perfect=tower.if_perfect(),
        next_swing=tower.swings[1],
        rest=REST,
        target=tower.level.target,
        palette=tower.level.palette,
    )
