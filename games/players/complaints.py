"""Reports that players make about each other in rooms."""

from django.utils import timezone

from games.players.identity import resolve
from games.players.models import PlayerReport


def report_player(reporter_id: int, reported_id: int, room: str, said: list[str]) -> None:
    """Reporting the same player again adds to the open report, so the admin's list stays short."""
    players = resolve([reporter_id, reported_id])
    if reporter_id not in players or reported_id not in players:
        return
    parties = {"reporter": players[reporter_id], "reported": players[reported_id], "room": room}
    report = PlayerReport.objects.filter(handled=False, **parties).first() or PlayerReport(
        **parties
    )
    lines = dict.fromkeys([*report.said.splitlines(), *said])
    # PostgreSQL cannot store a NUL.
    report.said = "\n".join(list(lines)[:200]).replace("\0", "")
    report.made_at = timezone.now()
    report.save()
