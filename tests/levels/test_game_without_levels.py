"""A game need not have levels."""

import pytest

from games.rules.registry import all_games


@pytest.fixture(autouse=True)
def _tower_has_no_levels(monkeypatch):
    tower = all_games()["tower"]
    endless = tuple(mode for mode in tower.modes if not mode.uses_level)
    monkeypatch.setattr(type(tower), "modes", endless)


@pytest.mark.parametrize("path", ["/levels/", "/admin/levels/level/", "/admin/levels/level/add/"])
def test_the_level_pages_leave_it_out(admin_client, path):
    page = admin_client.get(path).text
    assert all_games()["slide"].title in page
    assert all_games()["tower"].title not in page


@pytest.mark.parametrize("path", ["/levels/tower/", "/admin/levels/level/?game=tower"])
def test_it_has_no_level_pages_of_its_own(admin_client, path):
    assert admin_client.get(path).status_code == 404
