import pytest

from tests.browser.community.people import play_replay


@pytest.fixture(scope="module")
def stored(site):
    return site.call("tests.browser.community.stored", "store_all")


@pytest.mark.parametrize("game", ["bomber", "merge", "puzzle", "slide", "tower"])
def test_a_replay_of_format_1_plays_to_its_recorded_score(phone, stored, game):
    address, score = stored[game]
    phone.goto(address)
    play_replay(phone, score, times=2)
