"""From a choice to a match, and from a snapshot back to one."""

import secrets
from typing import Any

import msgspec

from games.rooms.limits import Limits
from games.rooms.play.saved import SavedMatch
from games.rooms.ports import Prepared, Unavailable
from games.rooms.protocol import Choice, SeatInfo
from games.rules.contract import AnyGame
from games.rules.match import Match, MatchState
from games.rules.modes import Mode
from games.rules.registry import all_games
from games.rules.units import MINUTE

USUAL_RACE = 3 * MINUTE
SHORTEST_RACE, LONGEST_RACE = MINUTE, 10 * MINUTE


def look_up(choice: Choice) -> tuple[AnyGame, Mode]:
    game = all_games().get(choice.game)
    mode = game.mode(choice.mode) if game else None
    if game is None or mode is None:
        raise Unavailable("There is no such game or mode. Pick one from the home page.")
    if choice.limit is not None and not SHORTEST_RACE <= choice.limit <= LONGEST_RACE:
        raise Unavailable("A time limit is between one and ten minutes.")
    return game, mode


def new_match(
    choice: Choice, prepared: Prepared, seats: list[SeatInfo], limits: Limits
) -> tuple[Match, SavedMatch]:
    game, mode = look_up(choice)
    usual = limits.race_millis if mode.limit == USUAL_RACE else mode.limit
    limit = usual if choice.limit in (None, mode.limit) else choice.limit
    seed = prepared.seed or secrets.token_hex(16)
    level = msgspec.convert(prepared.level, game.level_type) if mode.uses_level else None
    saved = SavedMatch(
        id=secrets.token_hex(10),
        game=game.id,
        mode=mode.id,
        rules_version=game.version,
        seed=seed,
        seats=seats,
        level=prepared.level_info,
        revision=prepared.revision,
        challenge=prepared.challenge,
        ghost=prepared.ghost,
        unranked=prepared.unranked or (None if limit == usual else "The time limit was changed."),
        applied=[0] * len(seats),
    )
    bots = [seat for seat, info in enumerate(seats) if info.bot]
    match = Match.start(
        game, mode, seats=len(seats), seed=seed, level=level, limit=limit, bots=bots
    )
    return match, saved


def restored_match(saved: SavedMatch) -> Match | None:
    """None if the rules that the match began on are gone."""
    game = all_games().get(saved.game)
    mode = game.mode(saved.mode) if game else None
    if game is None or mode is None or game.version != saved.rules_version:
        return None
    state_type: Any = MatchState
    return Match(game, mode, msgspec.msgpack.decode(saved.state, type=state_type[game.state_type]))
