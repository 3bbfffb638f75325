"""The plain text form: a level's grid alone, one row to a line."""

from games.levels.content import Content
from games.levels.files.entries import BadFile, LevelEntry, LevelFile
from games.levels.fitting import Misfit, Step, fit_content
from games.levels.slugs import slug_for
from games.rules.contract import AnyGame


def has_text_form(game: AnyGame) -> bool:
    return bool(game.blueprint.canvas and game.blueprint.canvas.as_text)


def write_grid(content: Content) -> str:
    return "".join(f"{row}\n" for row in content["grid"])


def read_grid(text: str, game: AnyGame, name: str) -> LevelFile:
    rows = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    numbers = list(rows)
    if not has_text_form(game):
        raise BadFile(f"A {game.title} level must be JSON, which begins with {{.", numbers[0])

    def line_of(path: tuple[Step, ...]) -> int:
        return numbers[path[-1] if path and isinstance(path[-1], int) else 0]

    try:
        content = fit_content(game, {"grid": list(rows.values())})
    except Misfit as misfit:
        raise BadFile(str(misfit), line_of(misfit.path)) from None
    level = LevelEntry(slug_for(name), name, "", content)
    return LevelFile(game, None, [level], lambda _, path: line_of(path))
