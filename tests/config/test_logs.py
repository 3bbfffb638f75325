"""A room's address and a one-time link each let their holder in."""

import logging
import re
from importlib.metadata import distribution

import pytest
from django.test import Client


@pytest.mark.parametrize(
    "path",
    ["/r/BCDFGH/", "/accounts/first-admin/BCDFGH/", "/accounts/password/reset/key/1-BCDFGH/"],
)
def test_a_page_that_fails_is_logged_by_its_route_and_not_its_address(path, caplog, monkeypatch):
    def fail(*_):
        raise OSError("The database is away.")

    monkeypatch.setattr("django.core.handlers.base.BaseHandler.make_view_atomic", fail)
    assert Client(raise_request_exception=False).get(path).status_code == 500
    assert f"Internal Server Error: {path.split('/')[1]}/" in caplog.text
    assert "BCDFGH" not in caplog.text


def test_daphne_does_not_name_a_connection_that_it_gives_up_on(caplog):
    source = distribution("daphne").locate_file("daphne/server.py").read_text()
    (message,) = re.findall(r'"(.* took too long .*)"', source)
    logging.getLogger("daphne.server").warning(message, "a task", "path=/ws/r/BCDFGH/")
    assert "took too long" in caplog.text
    assert "BCDFGH" not in caplog.text
