import pytest

from games.rules.registry import all_games
from tests.rules.counting import COUNTING


@pytest.fixture(autouse=True, scope="module")
def _counting_is_a_game():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(all_games(), COUNTING.id, COUNTING)
        yield
