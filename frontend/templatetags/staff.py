"""The admin's front page: what each part is for, and how much awaits a decision there."""

from dataclasses import dataclass
from typing import Any, Final

from django import template
from django.contrib.auth.models import Group
from django.db.models import Model

from frontend.models import LiveRoom
from games.levels.models import Level
from games.players.models import HouseRules, Player, PlayerReport
from leaderboard.models import HeldRun, Result, ScoreReport

register = template.Library()

PURPOSES: Final[dict[type[Model], str]] = {
    Level: "Paint, test and publish levels, and arrange their packs.",
    LiveRoom: "See who is playing now. Watch a room, or close it.",
    HeldRun: "Runs with inhuman timing, which rank only if you let them.",
    ScoreReport: "Scores that players have called into question.",
    PlayerReport: "Complaints made in rooms, with what was said.",
    Result: "Find a player's scores, watch them, or strike one.",
    Player: "Ban or rename someone, reset a password, or appoint staff.",
    Group: "Sets of rights to give to staff, such as Level editors.",
    HouseRules: "Whether guests appear on boards and chat in public.",
}
UNDECIDED: Final[dict[type[Model], dict[str, object]]] = {
    HeldRun: {"status": Result.Status.HELD},
    ScoreReport: {"handled": False},
    PlayerReport: {"handled": False},
}


@dataclass(frozen=True, slots=True)
class Duty:
    name: str
    url: str
    purpose: str
    waiting: int


@register.filter
def duties(apps: list[dict[str, Any]]) -> list[Duty]:
    """`apps` is Django's list of what this member of staff may open."""
    allowed = {entry["model"]: entry for app in apps for entry in app["models"]}
    return [
        Duty(entry["name"], entry["admin_url"], purpose, _waiting(model))
        for model, purpose in PURPOSES.items()
        if (entry := allowed.get(model)) and entry["admin_url"]
    ]


def _waiting(model: type[Model]) -> int:
    return model._default_manager.filter(**UNDECIDED[model]).count() if model in UNDECIDED else 0
