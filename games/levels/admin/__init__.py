"""The admin's pages for levels. They replace Django's own list and forms, at the same addresses."""

from collections.abc import Callable

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from games.levels.admin import desk, editor, files, shelf
from games.levels.admin.access import EDIT_LEVELS, for_editors
from games.levels.models import Level

ROUTES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("", shelf.shelf, "changelist"),
    ("add/", shelf.add_level, "add"),
    ("move/", shelf.move, "move"),
    ("import/", files.import_levels, "import"),
    ("packs/add/", shelf.edit_pack, "add_pack"),
    ("packs/<int:pack_id>/", shelf.edit_pack, "change_pack"),
    ("packs/<int:pack_id>/delete/", shelf.delete_pack, "delete_pack"),
    ("packs/<int:pack_id>/export/", files.export_pack, "export_pack"),
    ("<int:level_id>/change/", editor.editor, "change"),
    ("<int:level_id>/withdraw/", editor.withdraw, "withdraw"),
    ("<int:level_id>/delete/", editor.delete, "delete"),
    ("<int:level_id>/export/", files.export_level, "export"),
    ("<int:level_id>/desk/", desk.current, "desk"),
    ("<int:level_id>/save/", desk.save, "save"),
    ("<int:level_id>/prove/", desk.prove, "prove"),
    ("<int:level_id>/publish/", desk.publish, "publish"),
    ("<int:level_id>/duplicate/", desk.duplicate, "duplicate"),
    ("<int:level_id>/generate/", desk.generate, "generate"),
    ("<int:level_id>/paste/", desk.paste, "paste"),
]


@admin.register(Level)
class LevelAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        return [
            path(route, for_editors(view), name=f"levels_level_{name}")
            for route, view, name in ROUTES
        ]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        allowed = request.user.has_perm(EDIT_LEVELS)
        return {"add": allowed, "change": allowed}
