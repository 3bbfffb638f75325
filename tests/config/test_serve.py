import os
import pty
import re
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from config.management.commands.serve import Command
from tests.services import ROOT, Site, free_port, wait_for


def complaint(*options, **site_options):
    done = Site(**site_options).run("serve", "--port", free_port(), *options)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.slow
def test_a_taken_port_says_to_pick_another():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Another program is using it" in complaint("--port", taken.getsockname()[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "site", "advice"),
    [
        ([], {"redis_url": "redis://:hunter2@127.0.0.1:{port}"}, "Start Redis"),
        ([], {"redis_url": "127.0.0.1"}, "correct REDIS_URL"),
        ([], {"database_url": "postgres://a:hunter2@127.0.0.1:{port}/b"}, "correct DATABASE_URL"),
        (["--workers", "2"], {}, "REDIS_URL is not set"),
        ([], {"limits": {"wachers": 3}}, "wachers"),
        ([], {"env": {"BLOCKYARD_URL": "arcade.example.org"}}, "with its scheme"),
    ],
)
def test_a_wrong_setting_says_what_to_do_and_shows_no_password(options, site, advice):
    port = free_port()
    site = {
        name: each.format(port=port) if isinstance(each, str) else each
        for name, each in site.items()
    }
    said = complaint(*options, **site)
    assert advice in said
    assert "hunter2" not in said


@pytest.mark.slow
def test_the_first_admins_link_shows_on_a_terminal_and_never_in_a_log():
    with Site() as site:
        wait_for(lambda: f"http://localhost:{site.port}/" in site.log())
        assert "one-time link" not in site.log()
        key = (site.data / "secret-key").read_text()
        assert (len(key), (site.data / "secret-key").stat().st_mode & 0o077) == (64, 0)
        site.stop()

        screen, terminal = pty.openpty()
        command = [sys.executable, "manage.py", "serve", "--port", str(site.port)]
        site.process = subprocess.Popen(command, cwd=ROOT, env=site.env, stdout=terminal)
        os.close(terminal)
        shown = ""
        while not (link := re.search(r"one-time link: (\S+)\s", shown)):
            shown += os.read(screen, 1000).decode()
        with urlopen(link[1]) as page:
            assert b'type="password"' in page.read()
        assert (site.data / "secret-key").read_text() == key


@pytest.mark.slow
def test_workers_share_a_data_folder_that_was_named_by_a_relative_path(redis_url, tmp_path):
    site = Site(redis_url, data="nearby")
    command = [sys.executable, ROOT / "manage.py", "serve", "--port", site.port, "--workers", 2]
    site.start = lambda: site.launch(command, cwd=tmp_path, env=site.env)
    with site, urlopen(site.url + "/play/tower/") as page:
        assert page.status == 200


def test_on_a_lan_the_banner_has_the_address_and_a_qr_code(settings, monkeypatch):
    settings.ALLOWED_HOSTS, settings.LAN_URL = [], ""
    monkeypatch.setattr("config.management.commands.serve.lan_addresses", lambda: ["192.0.2.7"])
    Command()._open_to_lan(8000)
    banner = Command()._banner(8000)
    assert "http://192.0.2.7:8000/" in banner
    assert "█" in banner
    assert "192.0.2.7" in settings.ALLOWED_HOSTS


@pytest.mark.slow
def test_a_public_address_may_be_typed_with_capitals_its_usual_port_and_a_slash():
    site = Site(env={"BLOCKYARD_URL": " HTTPS://Arcade.example.org:443/"})
    assert site.shell("from django.conf import settings; print(settings.PUBLIC_URL)") == (
        "https://arcade.example.org\n"
    )
