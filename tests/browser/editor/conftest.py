import pytest

from tests.browser.editor.editing import Editor
from tests.conftest import site_on_redis

PASSWORD = "correct horse battery"
MAKE_EDITOR = f"""
from django.contrib.auth.models import Group
from games.players.models import Player
editor = Player.objects.create_user("Editor", password="{PASSWORD}", is_staff=True)
editor.groups.add(Group.objects.get(name="Level editors"))
"""


@pytest.fixture(scope="session")
def site():
    """A site of their own, since these tests change which levels it has and their order."""
    with site_on_redis() as running:
        running.shell(MAKE_EDITOR)
        yield running


@pytest.fixture(scope="session")
def login():
    return {}


@pytest.fixture
def staff(visit, login):
    """Opens a page for a member of "Level editors", who has no other rights."""

    def open_page(device="desktop", **options):
        page = visit(device, storage_state=login or None, **options)
        if not login:
            page.goto("/admin/")
            page.locator("[name=login]").fill("Editor")
            page.locator("[name=password]").fill(PASSWORD)
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url("/admin/")
            login.update(page.context.storage_state())
        return page

    return open_page


@pytest.fixture
def new_level(staff):
    return lambda game, name, device="desktop": Editor.of_new_level(staff(device), game, name)
