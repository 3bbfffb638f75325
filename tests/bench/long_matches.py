"""Whether a match costs more as it gets longer: one room, in this process, on a passed-in clock."""

from statistics import median
from time import thread_time

import msgspec

from games.rooms import replay
from games.rooms.ports import Prepared
from games.rules.registry import all_games
from games.rules.units import MINUTE, SECOND
from tests.rooms.rig import Rig
from tests.rules.contract_runs import first_level


class TimedRig(Rig):
    """Counts all that the room does, apart from its bots' thinking."""

    thinking = 0.0

    def settle(self):
        began = thread_time()
        while self.room.match and self.room.match.thinking_bots:
            self.room.match.let_a_bot_think()
        self.thinking += thread_time() - began
        super().settle()

    def spent(self):
        return thread_time() - self.thinking


def play(game, most_frames=None):
    """Seven hard bots, to the end or to a frame. Returns the cost, replay included, and frames."""
    mode = game.first_mode(solo=False)
    rig = TimedRig(mode.id, game=game.id, race_millis=10 * MINUTE)
    if mode.uses_level:
        rig.prepared = Prepared(level=msgspec.to_builtins(first_level(game)))
    began, host = rig.spent(), rig.join(1)
    for _ in range(7):
        host.say("addbot", skill="hard")
    host.say("start")
    while rig.room.playing and not (most_frames and host.frame >= most_frames):
        rig.wait(SECOND // 10)
    rig.room.abandon(rig.now)
    rig.settle()
    (ending,) = rig.endings.values()
    replay.assemble(ending, rig.chunks.values())
    return rig.spent() - began, host.frame


def measure(quick):
    """The cost of a whole match, over that of one with a tenth of its frames."""

    def growth(game):
        whole, frames = play(game)
        tenth, fewer = play(game, frames // 10)
        return whole / tenth * 10 * fewer / frames

    return {
        game.id: median(growth(game) for _ in range(1 if quick else 3))
        for game in all_games().values()
    }
