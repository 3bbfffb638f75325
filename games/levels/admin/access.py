"""Who may edit levels: staff who hold one permission, as the "Level editors" group does."""

from collections.abc import Callable
from typing import Final

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpResponse

EDIT_LEVELS: Final = "levels.edit_levels"


def for_editors(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    return admin.site.admin_view(permission_required(EDIT_LEVELS, raise_exception=True)(view))
