"""The admin's list of live rooms."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from frontend.models import LiveRoom
from games.rooms import lobby
from games.rooms.ports import Unavailable
from games.rules.registry import all_games

MAY_CLOSE = "frontend.close_liveroom"


@admin.register(LiveRoom)
class LiveRoomAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        staff_only = self.admin_site.admin_view
        close = staff_only(require_POST(self.close))
        return [
            path("", staff_only(self.changelist_view), name="frontend_liveroom_changelist"),
            path("<slug:code>/close/", close, name="frontend_liveroom_close"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: LiveRoom | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = {
            **self.admin_site.each_context(request),
            "title": "Live rooms",
            "may_close": request.user.has_perm(MAY_CLOSE),
        }
        try:
            rooms = lobby.list_rooms(public_only=False)
            context["rooms"] = [(room, all_games()[room.game].title) for room in rooms]
        except Unavailable as refusal:
            context["problem"] = refusal
        return render(request, "admin/live_rooms.html", context)

    def close(self, request: HttpRequest, code: str) -> HttpResponse:
        if not request.user.has_perm(MAY_CLOSE):
            raise PermissionDenied
        try:
            lobby.close_room(code)
            self.message_user(request, f"Room {code} is closing.")
        except Unavailable as refusal:
            self.message_user(request, str(refusal), messages.ERROR)
        return redirect("admin:frontend_liveroom_changelist")
