"""What the level editor may paint, and what it is told about the result."""

from typing import Final

from games.rules.blueprint import Blueprint, Canvas, Flaw, Report, Tile
from games.rules.slide.rink import GOAL, ICE, LARGEST_SIDE, START, WALL, cell_of, stops_in
from games.rules.slide.solver import survey

BLUEPRINT: Final = Blueprint(
    canvas=Canvas(
        tiles=(
            Tile(ICE, "Ice", "#101c33"),
            Tile(WALL, "Wall", "#4a6491"),
            Tile(START, "Start", "#38c6ff", most=1),
            Tile(GOAL, "Goal", "#f6c445", most=1),
        ),
        smallest=(1, 1),
        largest=(LARGEST_SIDE, LARGEST_SIDE),
        as_text=True,
    ),
    generates_par=(1, 30),
)


def report_on(grid: list[str]) -> Report:
    if flaws := [*_unless_one(grid, START, "start"), *_unless_one(grid, GOAL, "goal")]:
        return Report(flaws=flaws)
    tiles = "".join(grid)
    start, goal = tiles.index(START), tiles.index(GOAL)
    found = survey(stops_in(grid), start, goal)
    traps = [cell_of(spot, grid) for spot in found.traps]
    if start not in found.moves_left:
        message = "This level cannot be won: no run of slides stops on the goal."
        return Report(flaws=[Flaw(message, (cell_of(goal, grid),))], traps=traps)
    path = [cell_of(spot, grid) for spot in found.path_from(start)]
    return Report(par=found.moves_left[start], path=path, traps=traps)


def _unless_one(grid: list[str], symbol: str, name: str) -> list[Flaw]:
    cells = tuple(cell_of(spot, grid) for spot, tile in enumerate("".join(grid)) if tile == symbol)
    if len(cells) == 1:
        return []
    return [
        Flaw(f"A level needs one {name} ({symbol}), and this has {len(cells) or 'none'}.", cells)
    ]
