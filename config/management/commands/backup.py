import argparse
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from config.backups.archive import write_backup
from games.rooms.store.contract import StoreAway


class Command(BaseCommand):
    help = "Write the whole site to one new file. It is safe to run while serving."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} already exists. Choose another name.")
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError(
                "This database is empty, or from another version. Check BLOCKYARD_DATA and "
                "DATABASE_URL, and back up with the version that last served it."
            )
        try:
            write_backup(file)
        except (OSError, StoreAway) as error:
            raise CommandError(f"Nothing was written: {error}") from error
        self.stdout.write(f"Wrote {file}. It holds the site's secret key, so keep it private.")
