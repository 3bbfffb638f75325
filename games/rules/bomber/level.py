"""An arena, as the editor and level files describe it."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias, get_args

from games.rules.blueprint import Blueprint, Canvas, Option, Setting, Tile
from games.rules.bomber.grid import BLOCK, FLOOR, HEIGHT, SPAWN, WALL, WIDTH, mirrored
from games.rules.units import MOST_SEATS

Theme: TypeAlias = Literal["lantern", "bamboo", "harbour", "ember", "blossom"]
RivalSkill: TypeAlias = Literal["asleep", "baseline", "easy", "normal", "hard"]
THEMES: Final[tuple[Theme, ...]] = get_args(Theme)


def _open_yard() -> list[str]:
    return mirrored(
        "...S....",
        ".#.#.#.#",
        "..BB..BB",
        "S#B#B#.#",
        "...BB..B",
        ".#.#.#B#",
        "..BB.BB.",
    )


@dataclass(frozen=True, slots=True)
class Level:
    grid: list[str] = field(default_factory=_open_yard)
    bomb_rate: int = 12
    range_rate: int = 12
    speed_rate: int = 8
    kick_rate: int = 4
    rivals: int = 1
    rival_skill: RivalSkill = "asleep"
    theme: Theme = "lantern"


def _rate(name: str, label: str) -> Setting:
    hint = "How many broken blocks in a hundred leave one."
    return Setting(name=name, label=label, kind="number", hint=hint, least=0, most=25)


BLUEPRINT: Final = Blueprint(
    canvas=Canvas(
        tiles=(
            Tile(FLOOR, "Floor", "#272a52"),
            Tile(WALL, "Wall", "#7d86c4"),
            Tile(BLOCK, "Breakable block", "#d08c4a"),
            Tile(SPAWN, "Spawn", "#4de3c1", most=MOST_SEATS),
        ),
        smallest=(WIDTH, HEIGHT),
        largest=(WIDTH, HEIGHT),
        as_text=True,
    ),
    settings=(
        _rate("bomb_rate", "Extra bombs"),
        _rate("range_rate", "Extra range"),
        _rate("speed_rate", "Extra speed"),
        _rate("kick_rate", "Kicks"),
        Setting(
            name="rivals",
            label="Solo rivals",
            kind="number",
            hint="The bots that a solo player must beat.",
            least=1,
            most=MOST_SEATS - 1,
        ),
        Setting(
            name="rival_skill",
            label="Solo rivals' skill",
            kind="one",
            options=(
                Option("asleep", "Asleep"),
                Option("baseline", "Aimless"),
                Option("easy", "Easy"),
                Option("normal", "Normal"),
                Option("hard", "Hard"),
            ),
        ),
        Setting(
            name="theme",
            label="Colours",
            kind="one",
            options=tuple(Option(theme, theme.title()) for theme in THEMES),
            cosmetic=True,
        ),
    ),
)
