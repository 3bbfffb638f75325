import time

import pytest

from games.rooms import instants
from tests.rooms.rig import Rig


def test_a_result_is_dated_by_the_calendar_after_the_machine_has_slept(monkeypatch):
    """The monotonic clock stands still while a laptop's lid is shut."""
    night, real_time, rig = 8 * 3600, time.time, Rig()
    rig.now = instants.now()
    monkeypatch.setattr(time, "time", lambda: real_time() + night)
    for client in rig.race():
        client.move("end")
    (ending,) = rig.endings.values()
    assert ending.ended_at == pytest.approx(rig.now / 1000 + night, abs=60)
