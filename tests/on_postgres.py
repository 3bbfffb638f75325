"""Runs the database tests again, on a real PostgreSQL: `python -m tests.on_postgres`."""

import os
import subprocess
import sys

from tests.services import postgres_server

if __name__ == "__main__":
    with postgres_server() as url:
        command = [sys.executable, "-m", "pytest", "--ignore", "tests/browser", "-m", "database"]
        sys.exit(subprocess.call([*command, *sys.argv[1:]], env=os.environ | {"DATABASE_URL": url}))
