import pytest

from games.rooms.group.quick_match import best_room, merge_waiting_rooms
from games.rooms.group.record import Listing
from games.rooms.lobby import parse_code
from games.rooms.protocol import encode
from games.rules.units import SECOND
from tests.rooms.rig import START, Rig


def waiting(code, rating, opened=START, game="counting", gathering=True):
    return Listing(code, game, "race", None, 1, 0, False, True, "quick", opened, gathering, rating)


@pytest.mark.parametrize(
    "typed",
    [
        "BC2D3F",
        "bc2d3f",
        " bc2 d3f\n",
        "BC2-D3F",
        "http://192.168.1.5:8000/r/bc2d3f/?x=1",
        "/r/BC2D3F",
    ],
)
def test_a_code_is_understood_however_it_is_typed(typed):
    assert parse_code(typed) == "BC2D3F"


@pytest.mark.parametrize("typed", ["", "BC2D3", "BC2D3FF", "BC2D3O", "1.tower.endless", "<b>"])
def test_what_cannot_be_a_code_is_not_one(typed):
    assert parse_code(typed) is None


def test_quick_match_picks_the_nearest_rating_in_the_same_game():
    rooms = [
        waiting("FAR", 1190),
        waiting("NEAR", 950),
        waiting("OTHER", 1000, game="another"),
        waiting("BEGUN", 1000, gathering=False),
    ]
    assert best_room(rooms, "counting", 1000, START).code == "NEAR"


def test_a_wide_gap_in_rating_is_accepted_only_after_a_wait():
    rooms = [waiting("STRONG", 1800)]
    assert best_room(rooms, "counting", 1000, START + SECOND) is None
    assert best_room(rooms, "counting", 1000, START + 4 * SECOND).code == "STRONG"
    assert best_room(rooms, "counting", None, START).code == "STRONG"


@pytest.mark.parametrize(("opened", "moved"), [(START - 1, {"code": "OTHER"}), (START + 1, None)])
def test_of_two_who_wait_apart_the_later_moves_to_the_earlier(opened, moved):
    rig = Rig(kind="quick")
    ann = rig.join(1)
    merge_waiting_rooms(
        [rig.room], [rig.room.listing()[0], encode(waiting("OTHER", 0, opened))], START
    )
    assert ann.moved == (moved and {"type": "moved", **moved})
