import argparse
import errno
import io
import socket
import sys
from typing import Any

import msgspec
import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection, connections

from config.lan import lan_addresses
from config.supervisor import supervise
from games.levels import stock
from games.players import first_admin
from games.rooms import lobby
from games.rooms.store import room_store
from games.rooms.store.contract import StoreAway

BACKLOG = 2048
MIGRATION_LOCK = 0xB10C


class Command(BaseCommand):
    help = "Migrate the database, load the stock levels and serve the site."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="Let other devices connect.")
        parser.add_argument("--workers", type=int, default=1, help="More than one needs Redis.")
        parser.add_argument("--inherit", type=int, help=argparse.SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        port, workers, lan = options["port"], options["workers"], options["lan"]
        if lan:
            self._open_to_lan(port)
        if options["inherit"] is not None:
            self._serve(options["inherit"], announce=False, port=port)
            return
        self._check(workers)
        listener = self._listen(port, lan)
        self._prepare_database()
        if workers == 1:
            self._serve(listener.detach(), announce=True, port=port)
        else:
            self._announce(port)
            supervise(listener.fileno(), workers, ["--port", str(port), *["--lan"] * lan])

    def _serve(self, descriptor: int, *, announce: bool, port: int) -> None:
        # Importing this installs Twisted's reactor, which no other command should do.
        from config.process import serve_on

        banner = self._banner(port) if announce else None
        connections.close_all()
        serve_on(descriptor, lambda: print(banner, flush=True) if banner else None)

    def _check(self, workers: int) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "Several workers share their rooms through Redis, and REDIS_URL is not set. "
                "Set it, such as to redis://localhost:6379, or leave out --workers."
            )
        try:
            lobby.limits()
        except msgspec.ValidationError as error:
            raise CommandError(f"BLOCKYARD_LIMITS is wrong: {error}.") from error
        try:
            room_store().exists("")
        except (StoreAway, ValueError) as error:
            raise CommandError(
                f"Redis cannot be reached at REDIS_URL: {error} "
                "Start Redis, correct REDIS_URL, or unset it to run without Redis."
            ) from error

    def _listen(self, port: int, lan: bool) -> socket.socket:
        try:
            listener = socket.create_server(("" if lan else "127.0.0.1", port), backlog=BACKLOG)
        except (OSError, OverflowError) as error:
            taken = getattr(error, "errno", None) == errno.EADDRINUSE
            cause = "Another program is using it" if taken else str(error)
            raise CommandError(
                f"Port {port} cannot be opened. {cause}. Pick another, such as with --port 8001."
            ) from error
        listener.setblocking(False)
        return listener

    def _prepare_database(self) -> None:
        try:
            with connection.cursor() as cursor:
                # Machines that start together take turns.
                shared = connection.vendor == "postgresql"
                if shared:
                    cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
                call_command("migrate", verbosity=0, skip_checks=True)
                stock.load()
                if shared:
                    cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
        except OperationalError as error:
            raise CommandError(
                f"The database cannot be reached: {error}. "
                "Start it, correct DATABASE_URL, or unset that to use SQLite."
            ) from error

    def _open_to_lan(self, port: int) -> None:
        addresses = lan_addresses()
        settings.ALLOWED_HOSTS += [*addresses, socket.gethostname().lower()]
        settings.LAN_URL = f"http://{addresses[0]}:{port}" if addresses else ""

    def _announce(self, port: int) -> None:
        print(self._banner(port), flush=True)

    def _banner(self, port: int) -> str:
        own = settings.PUBLIC_URL or f"http://localhost:{port}"
        lines = [f"Blockyard is running at {own}/"]
        if settings.LAN_URL and not settings.PUBLIC_URL:
            code = io.StringIO()
            segno.make(settings.LAN_URL, micro=False).terminal(code, compact=True, border=2)
            lines += [f"Phones on this network can open {settings.LAN_URL}/", code.getvalue()]
        elif not settings.PUBLIC_URL:
            lines.append("Only this computer can open it. Friends on your network need --lan.")
        # A log file would keep the link for anyone who reads it later.
        if sys.stdout.isatty() and (link := first_admin.issue_link()):
            lines.append(f"Create the first admin with this one-time link: {own}{link}")
        return "\n".join(lines)
