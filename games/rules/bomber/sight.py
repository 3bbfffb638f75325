"""A view, as one bot takes it in."""

from dataclasses import replace
from typing import Final

from games.rules.bomber.bombs import FUSE, Bomb, forecast
from games.rules.bomber.danger import Danger
from games.rules.bomber.grid import BLOCK, FLOOR, POWER_UPS, Cell, Heading
from games.rules.bomber.masks import Mask, blast_mask, tiles_mask
from games.rules.bomber.movement import cell_at, walk
from games.rules.bomber.powers import Powers
from games.rules.bomber.temper import TEMPERS
from games.rules.bomber.view import View
from games.rules.bots import Skill

_UNDERFOOT: Final = FLOOR + POWER_UPS


class Sight:
    def __init__(self, view: View, me: int, skill: Skill, held: Heading | None = None) -> None:
        """With `held`, the bot plans from one tick on, and walks that way in the meantime."""
        self.view, self.me, self.temper = view, me, TEMPERS[skill]
        self.powers = Powers(*view.powers[me])
        self.tick, self.x, self.y = view.tick, view.xs[me], view.ys[me]
        seen = [Bomb(b[0], b[1], b[2], b[3], b[3], b[4]) for b in view.bombs if b]
        self.bomb_cells = {bomb.cell for bomb in seen if bomb.due > view.tick}
        if held is not None:
            self.tick += 1
            if self.tick > view.starts_at:
                stride = self.powers.stride
                self.x, self.y = walk(self.x, self.y, held, stride, view.tiles, self.bomb_cells)
        self.cell = cell_at(self.x, self.y)

        noticed_by = self.tick + FUSE - self.temper.reaction
        self.bombs = [bomb for bomb in seen if bomb.owner == me or bomb.due <= noticed_by]
        tiles = "".join(view.tiles)
        self.floor = tiles_mask(tiles, _UNDERFOOT)
        self.danger = Danger(self.bombs, self.floor, self.tick, view.closes_at)
        self.power_ups = tiles_mask(tiles, POWER_UPS)
        self.blocks = tiles_mask(tiles, BLOCK) & ~self.danger.threatened

        self.rivals: list[Cell] = []
        self.friends: list[Cell] = []
        for other, alive in enumerate(view.alive):
            if alive and other != me:
                group = self.friends if view.sides[other] == view.sides[me] else self.rivals
                group.append(cell_at(view.xs[other], view.ys[other]))

    def has_spare_bomb(self) -> bool:
        in_use = sum(bomb.owner == self.me and bomb.due > self.tick for bomb in self.bombs)
        return in_use < self.powers.bombs

    def imagine_bombs(self, cells: list[Cell], reach: int) -> tuple[Mask, Danger]:
        """If these were dropped on the next tick: the first one's blast, and the danger."""
        tick = self.tick + 1
        new = [Bomb(cell, self.me, reach, tick + FUSE) for cell in cells]
        bombs = new + [replace(bomb) for bomb in self.bombs]
        forecast(bombs, self.view.tiles, tick)
        danger = Danger(bombs, self.floor, self.tick, self.view.closes_at)
        return blast_mask(new[0].cell, new[0].arms), danger
