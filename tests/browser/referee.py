"""manage.py, which calls time on every match when it is sent SIGUSR1.

A round can then last until a test has done what it came for, however slow the machine is.
"""

import asyncio
import signal

from config.cli import main
from tests.services import Site


class RefereedSite(Site):
    program = ("-m", __spec__.name)

    def call_time(self):
        self.process.send_signal(signal.SIGUSR1)


def call_time(worker):
    for room in list(worker.rooms.values()):
        if room.match and not room.match.saved.ending:
            room.match.rules.stop()
            room.match.feed.publish()
            worker.attend(room, room.after_play)


if __name__ == "__main__":
    from games.rooms.worker.worker import Worker

    start = Worker.start

    async def start_with_referee(worker):
        asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, call_time, worker)
        await start(worker)

    Worker.start = start_with_referee
    main()
