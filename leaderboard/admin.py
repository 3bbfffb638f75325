"""Reviewing scores. Nothing here can make a result or change its figures."""

from collections.abc import Callable
from typing import Any, Final

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games.players.admin import ModeratesPlayers, ReviewsReports
from games.players.names import name_key
from leaderboard import moderation
from leaderboard.models import HeldRun, Result, ScoreReport

MOST_LISTED: Final = 5000


class NewestOnly(Paginator):  # type: ignore[type-arg]
    """Counting a million results would take longer than the rest of the page."""

    def __init__(self, results: QuerySet[Result], *arguments: Any) -> None:
        super().__init__(results[:MOST_LISTED], *arguments)


class JudgesResults(ModeratesPlayers):
    """Actions on the results that a list's rows are about."""

    result_field = "pk"

    def has_judge_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.change_result")

    @admin.action(description="Strike the score", permissions=["judge"])
    def strike(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self._decide(request, rows, moderation.strike, "Struck")

    @admin.action(description="Let the score rank", permissions=["judge"])
    def approve(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self._decide(request, rows, moderation.approve, "Approved")

    def _decide(
        self, request: HttpRequest, rows: QuerySet[Any], decide: Callable[[Result], bool], done: str
    ) -> None:
        for result in Result.objects.filter(pk__in=rows.values(self.result_field)):
            if decide(result):
                self.tell(request, result, f"{done}: {result}.")
            else:
                messages.warning(request, f"{result} never ranked: {result.note}")


def _replay_link(result: Result) -> str:
    return format_html('<a href="{}">Watch</a>', result.get_absolute_url())


@admin.register(Result)
class ResultAdmin(JudgesResults):
    player_field = "player"
    list_display = ["player", "board", "score", "tiebreak", "status", "ended_at", "replay"]
    list_display_links = None
    list_filter = ["status"]
    list_per_page = 30
    show_full_result_count = False
    sortable_by = []
    search_fields = ["player__username"]
    search_help_text = f"A player's whole name. The newest {MOST_LISTED:,} that match are listed."
    paginator = NewestOnly
    ordering = ["-id"]
    actions = ["approve", "strike", "reset_name", "ban"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        # Without a join, the page is the last few rows of an index however many there are.
        return super().get_queryset(request).prefetch_related("player", "board")

    def get_list_select_related(self, request: HttpRequest) -> list[str]:
        return []

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Result], search_term: str
    ) -> tuple[QuerySet[Result], bool]:
        found = queryset.filter(player__name_key=name_key(search_term))
        return (found if search_term else queryset), False

    def response_action(self, request: HttpRequest, queryset: QuerySet[Result]) -> Any:
        # "Select all" names the number that is listed, and must not reach past them.
        if request.POST.get("select_across") == "1":
            queryset = queryset.filter(pk__in=queryset.values("pk")[:MOST_LISTED])
        return super().response_action(request, queryset)

    def has_view_permission(self, request: HttpRequest, obj: Result | None = None) -> bool:
        return self.has_judge_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Result | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Result | None = None) -> bool:
        return False

    def replay(self, result: Result) -> str:
        return _replay_link(result)


@admin.register(HeldRun)
class HeldRunAdmin(ResultAdmin):
    list_filter = []

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        return super().get_queryset(request).filter(status=Result.Status.HELD)


@admin.register(ScoreReport)
class ScoreReportAdmin(JudgesResults, ReviewsReports):
    player_field = "result__player"
    result_field = "result"
    list_display = ["result", "result__score", "replay", "reason", "reporter", "made_at", "handled"]
    list_select_related = ["result__player", "result__board", "reporter"]
    readonly_fields = ["result", "replay", "reason", "reporter", "made_at"]
    actions = ["close", "strike", "reset_name", "ban"]

    def replay(self, report: ScoreReport) -> str:
        return _replay_link(report.result)
