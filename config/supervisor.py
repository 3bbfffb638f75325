"""Keeps several workers running on one listening socket."""

import logging
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from django.conf import settings

log = logging.getLogger(__name__)

RESTART_SECONDS = 0.5


def supervise(descriptor: int, count: int, options: list[str]) -> None:
    """A worker that dies is replaced. SIGTERM or Ctrl-C stops them all, gracefully."""
    command = [sys.executable, "-c", "from config.cli import main; main()", "serve", *options]
    command += ["--inherit", str(descriptor)]
    # Workers start in another folder, where a relative path would mean somewhere else.
    env = os.environ | {"BLOCKYARD_DATA": str(settings.DATA_DIR)}

    def start() -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            command, pass_fds=[descriptor], cwd=Path(__file__).parents[1], env=env
        )

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers = [start() for _ in range(count)]
    try:
        while True:
            ended, _ = os.wait()
            log.warning("Worker %s stopped, and is being replaced", ended)
            time.sleep(RESTART_SECONDS)
            workers = [start() if worker.pid == ended else worker for worker in workers]
    except KeyboardInterrupt:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.wait()
