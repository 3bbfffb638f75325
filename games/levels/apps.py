from typing import Any, Final

from django.apps import AppConfig
from django.db.models.signals import post_migrate

EDITORS: Final = "Level editors"


class LevelsConfig(AppConfig):
    name = "games.levels"

    def ready(self) -> None:
        post_migrate.connect(self.add_editors_group, sender=self)

    def add_editors_group(self, using: str, **_: Any) -> None:
        from django.contrib.auth.management import create_permissions
        from django.contrib.auth.models import Group, Permission

        # Django's own receiver makes the permission too, but it runs after this one.
        create_permissions(self, verbosity=0, using=using)
        editors, _made = Group.objects.using(using).get_or_create(name=EDITORS)
        editors.permissions.add(Permission.objects.using(using).get(codename="edit_levels"))
