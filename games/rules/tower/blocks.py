"""Blocks as seen from above. Lengths are in thousandths of a full block's side."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

Axis: TypeAlias = Literal["x", "z"]

FULL_SIDE: Final = 1000


@dataclass(frozen=True, slots=True)
class Block:
    """It covers `width` along the x axis from `x`, and `depth` along the z axis from `z`."""

    x: int
    z: int
    width: int
    depth: int

    def length(self, axis: Axis) -> int:
        return self.width if axis == "x" else self.depth

    def span(self, axis: Axis, start: int, length: int) -> "Block":
        """A block in line with this one, beginning `start` further along `axis`."""
        if axis == "x":
            return Block(self.x + start, self.z, length, self.depth)
        return Block(self.x, self.z + start, self.width, length)

    def sliced(self, axis: Axis, offset: int) -> tuple["Block | None", "Block"]:
        """What stays and what falls, when a copy of this block lands `offset` away from it."""
        length, overhang = self.length(axis), abs(offset)
        if overhang >= length:
            return None, self.span(axis, offset, length)
        kept = self.span(axis, max(offset, 0), length - overhang)
        return kept, self.span(axis, length if offset > 0 else offset, overhang)

    def grown(self, by: int, most: "Block") -> "Block":
        """Wider and deeper about the same middle, but no larger than `most`."""
        wider, deeper = min(by, most.width - self.width), min(by, most.depth - self.depth)
        return Block(
            self.x - wider // 2, self.z - deeper // 2, self.width + wider, self.depth + deeper
        )
