from io import StringIO

import pytest
from django.contrib.auth.models import Group
from django.core.management import call_command


@pytest.fixture
def editor(client, django_user_model):
    """A browser that is logged in as a member of the "Level editors" group."""
    user = django_user_model.objects.create_user("Editor", is_staff=True)
    user.groups.add(Group.objects.get(name="Level editors"))
    client.force_login(user)
    return client


@pytest.fixture
def levels():
    """Runs the `levels` command, and gives its exit code and what it printed."""

    def run(*args):
        printed = StringIO()
        try:
            call_command("levels", *map(str, args), stdout=printed)
        except SystemExit as stop:
            return stop.code, printed.getvalue()
        return 0, printed.getvalue()

    return run
