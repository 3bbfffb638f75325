"""What the game-over screen says about a stored result."""

from games.players.models import HouseRules
from games.rooms.protocol import Rival, Verdict
from leaderboard import daily, periods
from leaderboard.models import Entry, Result
from leaderboard.preparing import personal_best
from leaderboard.ranks import rank_index


def verdicts_of(match_id: str, rules: HouseRules) -> list[Verdict]:
    results = Result.objects.filter(match_id=match_id).select_related("board", "player")
    return [_verdict(result, rules) for result in results.order_by("seat")]


def why_off_the_board(result: Result, rules: HouseRules) -> str | None:
    if result.status == Result.Status.HELD:
        return "This run was so fast or so exact that an admin will look at it before it ranks."
    if result.status == Result.Status.STRUCK:
        return "An admin struck this score."
    if result.status == Result.Status.RANKED and not rules.admits(result.player):
        return "Boards here are for accounts. Sign up, and this score goes on the board."
    return result.note or None


def _verdict(result: Result, rules: HouseRules) -> Verdict:
    board = result.board
    verdict = Verdict(
        seat=result.seat,
        board_url=board.get_absolute_url(),
        replay_url=None if daily.is_secret(board) else result.get_absolute_url(),
        best=personal_best(result.player_id, board),
        new_best=result.new_best,
        rating=result.rating,
        rating_change=result.rating_change,
        note=why_off_the_board(result, rules),
    )
    entries = Entry.objects.filter(ladder__board=board, ladder__period=periods.ALL_TIME.key)
    if own := entries.filter(player_id=result.player_id).select_related("ladder").first():
        verdict.rank = rank_index().rank(own.ladder, own)
        above = rank_index().players(own.ladder, verdict.rank - 2, 1) if verdict.rank > 1 else []
        rival = entries.filter(player_id__in=above).select_related("player", "result").first()
        if rival and rival.result:
            verdict.next_to_beat = Rival(rival.player.name, rival.result.standing)
    return verdict
