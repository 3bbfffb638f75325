"""The manual's programs run, and its links lead somewhere."""

import re
import subprocess
import sys

import pytest

from games.rooms.limits import Limits
from games.rooms.protocol import Close
from tests.services import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def test_the_protocol_pages_client_plays_a_game_to_its_verdict(start_site):
    (client,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/protocol.md").read_text(), re.S)
    printed = subprocess.check_output([sys.executable, "-c", client, start_site().url], text=True)
    # The deal is secret, and decides whether the run lasts long enough to be held.
    assert re.fullmatch(r"Scored [1-9]\d*\. (Ranked 1\.|.*admin.*)\n", printed)


def test_every_close_code_and_limit_is_documented():
    protocol, hosting = ((ROOT / f"docs/{name}.md").read_text() for name in ("protocol", "hosting"))
    assert [code for code in Close if f"| {code.value} |" not in protocol] == []
    assert [name for name in Limits.__struct_fields__ if f"`{name}`" not in hosting] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
