"""Moderating players: bans, name resets, reset links, reports, rights and the house rules."""

from operator import attrgetter
from typing import Any, Final

from allauth.account import admin as accounts_admin
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model, QuerySet
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import linebreaksbr
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.players import identity, signals
from games.players.models import HouseRules, Player, PlayerReport

_CHECKBOX: Final = (
    '<input type="checkbox" name="_selected_action" class="action-select" value="{}" '
    'aria-label="Select {}">'
)


def may_moderate(request: HttpRequest, player: Player) -> bool:
    """Staff answer only to a superuser, so that a moderator cannot take over an admin."""
    moderator = request.user
    outranks = moderator.is_superuser or not (player.is_staff or player.is_superuser)
    return moderator.has_perm("players.change_player") and outranks


class ModeratesPlayers(admin.ModelAdmin):  # type: ignore[type-arg]
    """Actions on the players whom a list's rows are about."""

    player_field = "pk"

    def get_action_choices(self, request: HttpRequest, default_choices: Any = None) -> Any:
        return super().get_action_choices(request, [("", "Choose one…")])

    def action_checkbox(self, row: Model) -> SafeString:
        """Django's own renders a template for each row."""
        return format_html(_CHECKBOX, row.pk, row)

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("players.change_player")

    @admin.action(description="Ban the player", permissions=["moderate"])
    def ban(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        for player in self.players_of(request, rows):
            if player == request.user:
                messages.error(request, "You cannot ban yourself.")
                continue
            identity.set_banned(player, True)
            self.tell(request, player, f"Banned {player.name}.")

    @admin.action(description="Reset the player's name", permissions=["moderate"])
    def reset_name(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        for player in self.players_of(request, rows):
            before = player.name
            identity.reset_name(player)
            self.tell(request, player, f"{before} is now {player.name}.")

    def players_of(self, request: HttpRequest, rows: QuerySet[Any]) -> list[Player]:
        players = Player.objects.filter(pk__in=rows.values(self.player_field))
        for player in players:
            if not may_moderate(request, player):
                messages.error(request, f"Only a superuser can do that to {player.name}.")
        return [player for player in players if may_moderate(request, player)]

    def tell(self, request: HttpRequest, subject: Any, deed: str) -> None:
        self.log_change(request, subject, deed)
        messages.success(request, deed)


class ReviewsReports(ModeratesPlayers):
    list_filter = ["handled"]
    list_per_page = 30
    show_full_result_count = False
    ordering = ["handled", "-made_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description="Mark as handled", permissions=["change"])
    def close(self, request: HttpRequest, reports: QuerySet[Any]) -> None:
        messages.success(request, f"Marked {reports.update(handled=True)} as handled.")


class TicksRights(admin.ModelAdmin):  # type: ignore[type-arg]
    """Checkboxes, since Django's pair of lists needs a mouse and a wide window."""

    filter_horizontal = []

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        field: Any = db_field.formfield(widget=CheckboxSelectMultiple)
        if db_field.related_model is Permission:
            # Rights over what has no page here would do nothing.
            parts = ContentType.objects.get_for_models(*self.admin_site._registry).values()
            field.queryset = Permission.objects.filter(content_type__in=parts)
            field.label_from_instance = attrgetter("name")
        return field


# Whoever could change an admin's email address could have their password reset.
admin.site.unregister([accounts_admin.EmailAddress, Group])


@admin.register(Group)
class RightsAdmin(TicksRights, GroupAdmin):
    pass


@admin.register(Player)
class PlayerAdmin(ModeratesPlayers, TicksRights, UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "is_guest", "is_active", "is_staff", "last_seen"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    list_per_page = 30
    show_full_result_count = False
    search_fields = ["username", "email"]
    ordering = ["-id"]
    actions = ["ban", "unban", "reset_name", "issue_reset_link"]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_guest", "date_joined", "last_seen"]}),
        (
            "Rights",
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]},
        ),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        fixed = ["is_guest", "is_active", "date_joined", "last_seen"]
        rights = ["is_staff", "is_superuser", "groups", "user_permissions"]
        return fixed if request.user.is_superuser else fixed + rights

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return may_moderate(request, obj) if obj else self.has_moderate_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        allowed = obj is None or (may_moderate(request, obj) and obj != request.user)
        return allowed and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        obj.save()
        identity.close_sockets(obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Results cannot be deleted one by one, yet they go with their player."""
        refused = {"player" for player in objs if not self.has_delete_permission(request, player)}
        listed = [f"{player.name}, with every score and replay" for player in objs]
        return listed, {"players": len(listed)}, refused, []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        identity.erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            identity.erase(player)

    @admin.action(description="Lift the ban", permissions=["moderate"])
    def unban(self, request: HttpRequest, rows: QuerySet[Player]) -> None:
        for player in self.players_of(request, rows):
            identity.set_banned(player, False)
            self.tell(request, player, f"Lifted the ban on {player.name}.")

    @admin.action(description="Issue a password reset link", permissions=["moderate"])
    def issue_reset_link(self, request: HttpRequest, rows: QuerySet[Player]) -> None:
        for player in self.players_of(request, rows):
            if player.is_guest:
                messages.error(request, f"{player.name} is a guest, and has no password.")
                continue
            key = [user_pk_to_url_str(player), default_token_generator.make_token(player)]
            path = reverse("account_reset_password_from_key", args=key)
            link = request.build_absolute_uri((settings.PUBLIC_URL or settings.LAN_URL) + path)
            self.log_change(request, player, "Issued a password reset link.")
            messages.success(request, f"For {player.name}, once, within three days: {link}")


@admin.register(PlayerReport)
class PlayerReportAdmin(ReviewsReports):
    player_field = "reported"
    list_display = ["reported", "words", "reporter", "room", "made_at", "handled"]
    list_select_related = ["reported", "reporter"]
    readonly_fields = ["reported", "reporter", "room", "said", "made_at"]
    actions = ["close", "reset_name", "ban"]

    @admin.display(description="What they said")
    def words(self, report: PlayerReport) -> str:
        return linebreaksbr(report.said, autoescape=True)


@admin.register(HouseRules)
class HouseRulesAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        with transaction.atomic():
            return redirect("admin:players_houserules_change", HouseRules.lock().pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: HouseRules | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: HouseRules, form: Any, change: bool) -> None:
        obj.save()
        if "boards_need_account" in form.changed_data:
            signals.house_rules_changed.send(Player)
