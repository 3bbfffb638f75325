"""Words for scores and players."""

from datetime import datetime

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rules.modes import Measure
from leaderboard.models import Result

register = template.Library()

_SPANS = (("y", 365 * 86400), ("d", 86400), ("h", 3600), ("min", 60))


def measured(value: int, measure: Measure) -> str:
    return f"{value / 1000:.2f} s" if measure.unit == "millis" else f"{value:,}"


@register.filter
def figures(result: Result) -> list[tuple[str, str]]:
    """The label and the text of a result's score, then of its tie-break."""
    values = zip((result.score, result.tiebreak), result.board.columns, strict=False)
    return [(measure.label, measured(value, measure)) for value, measure in values]


@register.filter
def ago(moment: datetime) -> str:
    seconds = int((timezone.now() - moment).total_seconds())
    return next((f"{seconds // n} {unit} ago" for unit, n in _SPANS if seconds >= n), "just now")


@register.simple_tag
def avatar(player_id: int, name: str) -> SafeString:
    initial = next((letter for letter in name if letter.isalnum()), "").upper()
    markup = '<span class="avatar" data-tint="{}" aria-hidden="true">{}</span>'
    return format_html(markup, player_id % 6, initial)


@register.simple_tag(takes_context=True)
def entrance(context: template.RequestContext, url_name: str) -> str:
    """The address for signing in or up, and then coming back to this page."""
    request = context.request
    at_the_door = request.path.startswith(reverse("account"))
    back = request.GET.get("next") if at_the_door else request.get_full_path()
    return reverse(url_name, query={"next": back} if back else None)
