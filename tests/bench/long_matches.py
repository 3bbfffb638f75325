"""Whether a match costs more as it gets longer: one room, in this process, on a passed-in clock."""

import gc
from math import inf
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


class Play:
    """Seven hard bots, to their end or to a frame. Its cost includes the start and the replay."""

    def __init__(self, game, minutes, most_frames=inf):
        self.cost, self.frames, self.over = 0, 0, False
        mode = game.first_mode(solo=False)
        self._rig = TimedRig(mode.id, game=game.id, race_millis=minutes * MINUTE)
        if mode.uses_level:
            self._rig.prepared = Prepared(level=msgspec.to_builtins(first_level(game)))
        self._steps = self._play(most_frames)

    def step(self):
        began = self._rig.spent()
        self.over = next(self._steps, True)
        self.cost += self._rig.spent() - began

    def _play(self, most_frames):
        rig, host = self._rig, self._rig.join(1)
        for _ in range(7):
            host.say("addbot", skill="hard")
        host.say("start")
        playing = rig.room.match.rules.is_playing
        while any(map(playing, range(1, 8))) and host.frame < most_frames:
            rig.wait(SECOND // 10)
            yield False
        self.frames = host.frame
        rig.room.abandon(rig.now)
        rig.settle()
        (ending,) = rig.endings.values()
        replay.assemble(ending, rig.chunks.values())


def growth(game, minutes, tries):
    """The cost of a whole match, over that of one with a tenth of its frames.

    Short matches are played beside the whole ones, step for step, so both meet the same machine.
    """
    gc.collect()
    gc.disable()  # As in the server.
    trial = Play(game, minutes)
    while not trial.over:
        trial.step()
    wholes, tenths = [Play(game, minutes) for _ in range(tries)], []
    for whole in wholes:
        while not whole.over:
            if not tenths or tenths[-1].over:
                tenths.append(Play(game, minutes, trial.frames // 10))
            whole.step()
            tenths[-1].step()
    gc.enable()
    return 10 * cost_of_a_frame(wholes) / cost_of_a_frame([one for one in tenths if one.over])


def cost_of_a_frame(plays):
    return sum(play.cost for play in plays) / sum(play.frames for play in plays)


# Tower's bots would fall within two minutes, and leave the rest of the match empty.
@patch.dict(ERRORS, hard=1)
def measure(quick):
    usual = Limits().race_millis // MINUTE
    return {
        f"{minutes}_minute_races": {
            game.id: growth(game, minutes, 1 if quick else 2) for game in all_games().values()
        }
        for minutes in ([usual] if quick else [usual, 10])
    }
