"""Whether a match costs more as it gets longer: one room, in this process, on a passed-in clock."""

from time import thread_time
from unittest.mock import patch

import msgspec

from games.rooms import replay
from games.rooms.limits import Limits
from games.rooms.ports import Prepared
from games.rules.registry import all_games
from games.rules.tower.bots import ERRORS
from games.rules.units import MINUTE, SECOND
from tests.rooms.rig import Rig
from tests.rules.contract_runs import first_level


class TimedRig(Rig):
    """Counts all that the room does, apart from its bots' thinking."""

    thinking = 0.0

    def join(self, player):
        client = super().join(player)
        # Keeping a view up to date is a client's cost.
        client._take_frame = lambda number, *_: setattr(client, "frame", number)
        return client

    def settle(self):
        began = thread_time()
        while self.room.match and self.room.match.thinking_bots:
            self.room.match.let_a_bot_think()
        self.thinking += thread_time() - began
        super().settle()

    def spent(self):
        return thread_time() - self.thinking


def play(game, minutes, most_frames=None):
    """Seven hard bots, to the end or to a frame. Returns the cost, replay included, and frames."""
    mode = game.first_mode(solo=False)
    rig = TimedRig(mode.id, game=game.id, race_millis=minutes * MINUTE)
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


def growth(game, minutes, tries):
    """The cost of a whole match, over that of one with a tenth of its frames."""
    wholes = [play(game, minutes) for _ in range(tries)]
    tenths = [play(game, minutes, frames // 10) for _, frames in wholes]
    # The machine can only add to a cost, so the least is the truest.
    whole, tenth = (min(cost / frames for cost, frames in runs) for runs in (wholes, tenths))
    return 10 * whole / tenth


# Tower's bots would fall within two minutes, and leave the rest of the match empty.
@patch.dict(ERRORS, hard=1)
def measure(quick):
    usual = Limits().race_millis // MINUTE
    return {
        f"{minutes}_minute_races": {
            game.id: growth(game, minutes, 1 if quick else 5) for game in all_games().values()
        }
        for minutes in ([usual] if quick else [usual, 10])
    }
