"""How far a player has got through a game's levels."""

from games.rules.modes import Standing
from games.rules.registry import all_games
from leaderboard.models import Result


def level_bests(player_id: int, game_id: str) -> dict[int, Standing]:
    """The best solo win on each level, by the level's board revision."""
    solo_modes = [mode.id for mode in all_games()[game_id].modes if mode.solo and mode.uses_level]
    wins = (
        Result.objects.filter(
            player_id=player_id, won=True, board__game=game_id, board__mode__in=solo_modes
        )
        .exclude(status=Result.Status.STRUCK)
        .order_by("merit")
        .values_list("board__level_revision", "score", "tiebreak")
    )
    return {level: Standing(score, tiebreak, True) for level, score, tiebreak in wins if level}
