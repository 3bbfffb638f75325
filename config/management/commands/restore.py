import argparse
import os
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from config.backups.archive import restore_backup
from games.players.models import Player


class Command(BaseCommand):
    help = "Load a backup into this site's database, of either kind."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="Discard this site's players.")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"There is no file at {file}.")
        call_command("migrate", verbosity=0)
        if Player.objects.exists() and not replace:
            raise CommandError(
                "This site already has players. Back it up, then add --replace to discard them."
            )
        secret_key = restore_backup(file)
        self.stdout.write(f"Restored {file}.")
        if secret_key != settings.SECRET_KEY:
            self._adopt(secret_key)

    def _adopt(self, secret_key: str) -> None:
        """A guest is known only by a session, which the old key signed."""
        path = settings.DATA_DIR / "secret-key"
        path.touch(0o600)
        path.write_text(secret_key)
        if os.environ.get("SECRET_KEY"):
            self.stdout.write(f"Set SECRET_KEY to the key in {path}, or guests lose their scores.")
        self.stdout.write("Restart the site if it is running, so that it uses the backup's key.")
