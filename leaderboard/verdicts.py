"""What the game-over screen says about a stored result."""

from typing import Final

from games import statements
from games.players.models import HouseRules
from games.rooms.protocol import Rival, Verdict
from games.rules.modes import Standing
from leaderboard import daily, periods
from leaderboard.ladders import Footing
from leaderboard.models import Result
from leaderboard.preparing import personal_best

# The entry just before this one in `Entry.ORDER`.
_ABOVE: Final = """
    SELECT username, score, tiebreak, won
    FROM (
      SELECT player_id, result_id FROM leaderboard_entry
      WHERE ladder_id = %(ladder)s AND merit >= %(merit)s
        AND (merit > %(merit)s OR (achieved_at, player_id) < (%(at)s, %(player)s))
      ORDER BY merit, achieved_at DESC, player_id DESC LIMIT 1
    ) AS above
    JOIN players_player AS player ON player.id = above.player_id
    JOIN leaderboard_result AS result ON result.id = above.result_id"""


def verdict_on(result: Result, rules: HouseRules, left: bool) -> Verdict:
    """Nobody is there to read the rank of a player who `left`, so it is not worked out."""
    board = result.board
    verdict = Verdict(
        seat=result.seat,
        board_url=board.get_absolute_url(),
        replay_url=None if daily.is_secret(board) else result.get_absolute_url(),
        best=result.standing if result.new_best else personal_best(result.player_id, board),
        new_best=result.new_best,
        rating=result.rating,
        rating_change=result.rating_change,
        note=why_off_the_board(result, rules),
    )
    if not left:
        verdict.rank, verdict.next_to_beat = _rank_and_rival(result)
    return verdict


def why_off_the_board(result: Result, rules: HouseRules) -> str | None:
    if result.status == Result.Status.HELD:
        return "This run was so fast or so exact that an admin will look at it before it ranks."
    if result.status == Result.Status.STRUCK:
        return "An admin struck this score."
    if result.status == Result.Status.RANKED and not rules.admits(result.player):
        return "Boards here are for accounts. Sign up, and this score goes on the board."
    return result.note or None


def _rank_and_rival(result: Result) -> tuple[int | None, Rival | None]:
    player, footing = result.player_id, Footing(result.board, result.player_id)
    best = footing.bests.get(periods.ALL_TIME.key)
    if best is None:
        return None, None
    ladder = footing.ladders[periods.ALL_TIME.key]
    above = statements.fetch(
        _ABOVE, ladder=ladder.pk, merit=best.merit, at=best.achieved_at, player=player
    )
    rivals = (Rival(name, Standing(*standing)) for name, *standing in above)
    return footing.rank(periods.ALL_TIME.key), next(rivals, None)
