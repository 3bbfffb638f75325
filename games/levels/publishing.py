"""What stands between a draft and the players: its checks, a win, and a word about its board."""

from django.db import transaction

from games.levels.boards import opening_view, report_on
from games.levels.content import play_of
from games.levels.drafts import Declined, draft_of, locked, passed_checks
from games.levels.messages import Desk, Prover, Status
from games.levels.models import Level, Proof, Revision
from games.levels.revisions import first_alike, live_revision, matches_draft, release
from games.levels.trial import bot_wins
from games.rules.blueprint import Report


def status_of(level: Level) -> Status:
    if live := live_revision(level):
        return "published" if matches_draft(level, live) else "changed"
    return "withdrawn" if level.revisions.all() else "draft"


def desk_of(level: Level) -> Desk:
    report = report_on(level.rules, level.content)
    alike = first_alike(level, level.content)
    return Desk(
        edition=level.edition,
        draft=draft_of(level),
        status=status_of(level),
        report=report,
        view=opening_view(level.rules, level.content),
        proven_by=_prover(level, report),
        changes_board=_changes_board(level),
        rejoins=alike.number if alike else None,
    )


def prove(level: Level) -> None:
    """Unless the draft has been won already, let a bot try. It may take seconds: hold no lock."""
    report = passed_checks(level.rules, level.content)
    if not _prover(level, report):
        if not bot_wins(level.rules, level.content):
            raise Declined("The bot could not win this level. Win a play-test, or make it easier.")
        play = play_of(level.rules, level.content)
        Proof.objects.get_or_create({"winner": Proof.Winner.BOT}, play=play)


@transaction.atomic
def publish(
    level: Level, edition: int, publisher_id: int | None, *, change_board: bool
) -> Revision:
    level = locked(level, edition)
    if not _prover(level, passed_checks(level.rules, level.content)):
        raise Declined("Nobody has won this level yet. Win a play-test, or let a bot try.")
    if _changes_board(level) and not change_board:
        raise Declined("This changes how the level plays, so it would leave its leaderboard.")
    return release(level, publisher_id)


@transaction.atomic
def withdraw(level: Level) -> None:
    locked(level).revisions.update(live=False)


def _prover(level: Level, report: Report) -> Prover | None:
    if report.flaws:
        return None
    if report.par is not None:
        return "solver"
    if proof := Proof.objects.filter(play=play_of(level.rules, level.content)).first():
        return "bot" if proof.winner == Proof.Winner.BOT else "playtest"
    return "revision" if first_alike(level, level.content) else None


def _changes_board(level: Level) -> bool:
    last, rules = level.revisions.last(), level.rules
    return last is not None and play_of(rules, last.content) != play_of(rules, level.content)
