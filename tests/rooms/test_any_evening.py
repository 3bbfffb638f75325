"""Whatever people do, in whatever order, a room keeps a host and can still play."""

from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from games.rooms.audience import TurnedAway
from games.rules.units import MINUTE, SECOND
from tests.rooms.rig import Rig

players = st.integers(1, 5)
commands = st.one_of(
    st.sampled_from([("leave", {}), ("start", {}), ("addbot", {"skill": "easy"})]),
    st.tuples(st.just("ready"), st.fixed_dictionaries({"ready": st.booleans()})),
    st.tuples(st.just("sit"), st.fixed_dictionaries({"playing": st.booleans()})),
    st.tuples(
        st.sampled_from(["remove", "handover"]),
        st.fixed_dictionaries({"player": st.integers(-2, 5), "ban": st.booleans()}),
    ),
    st.integers(0, 2).map(lambda count: ("planparty", {"games": ["counting"] * count})),
)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.rig = Rig(empty_room_millis=1000 * MINUTE, race_millis=20 * SECOND)
        for player in (1, 2, 3):
            self.rig.join(player)

    def present(self):
        return {each.welcome["you"]: each for each in self.rig.clients if each.peer.present}

    @rule(player=players, was=st.just(()) | st.tuples(players))
    def join_or_return(self, player, was):
        with suppress(TurnedAway):
            self.rig.join(player, formerly=tuple(set(was) - {player}))

    @rule(player=players)
    def drop(self, player):
        if client := self.present().get(player):
            client.drop()

    @rule(player=players, command=commands, as_host=st.booleans())
    def send(self, player, command, as_host):
        if client := self.present().get(self.rig.room.record.roster.host if as_host else player):
            client.say(command[0], **command[1])

    @rule()
    def everyone_gets_ready(self):
        for client in self.present().values():
            client.say("ready", ready=True)

    @rule(player=players, do=st.sampled_from(["add", "end"]))
    def move(self, player, do):
        if (client := self.present().get(player)) and client.sync:
            client.move(do)

    @rule(seconds=st.sampled_from([1, 4, 12, 61]))
    def wait(self, seconds):
        self.rig.wait(seconds * SECOND)

    @rule()
    def crash(self):
        returning = list(self.present())
        self.rig.crash()
        for player in returning:
            self.rig.join(player, resuming=True)

    @invariant()
    def nobody_holds_two_seats(self):
        room = self.rig.room
        here = [peer.player for peer in room.audience.peers]
        assert len(here) == len(set(here))
        assert set(here) <= set(room.record.roster.members)
        if room.match:
            seated = [seat.player for seat in room.match.saved.seats]
            assert 2 <= len(seated) == len(set(seated)) <= 8

    def teardown(self):
        """Two newcomers find a host who is present, and get a match that ends."""
        rig = self.rig
        rig.join(8)
        newcomer = rig.join(9)
        rig.wait(3 * MINUTE)
        assert newcomer.room["host"] in self.present()
        assert not newcomer.room["playing"]
        recorded = len(rig.endings)
        self.everyone_gets_ready()
        rig.wait(MINUTE)
        assert len(rig.endings) > recorded


Evening.TestCase.settings = settings(max_examples=200, stateful_step_count=40)
TestAnyEvening = pytest.mark.slow(Evening.TestCase)
