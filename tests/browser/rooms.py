"""Goes through the real lobby, as people do."""

from playwright.sync_api import expect

from tests.browser.watch import until

# Pressed in turn, these make a move in every game.
KEYS_THAT_MOVE = ["Space", "ArrowRight", "1", "Enter", "ArrowUp"]


def open_room(host, game, mode=None):
    """Open a room from the home page, and return its address."""
    host.goto("/")
    host.locator(f'[data-game="{game}"]').get_by_role("button", name="Play with friends").click()
    expect(host.locator("[data-choice]")).to_be_visible()
    if mode:
        host.get_by_label("Mode").select_option(mode)
        expect(host.locator(f'[data-choice="{game} {mode}"]')).to_be_visible()
    return host.url


def join_room(guest, address):
    guest.goto(address)
    expect(guest.locator("[data-member]").first).to_be_visible()


def add_bots(host, skills):
    players = host.locator('[data-members="seated"] li')
    for skill in skills:
        before = players.count()
        host.get_by_role("button", name=f"Add {skill} bot").click()
        expect(players).to_have_count(before + 1)


def get_ready(page):
    """Press Ready in the lobby, or its counterpart in the results."""
    page.locator(".ready:visible").click()


def wait_for_clock(page, state="running"):
    expect(page.locator(f'.stage[data-clock="{state}"]')).to_be_visible()


def start_match(host, guests, game, mode=None, bots=()):
    """Return the room's address once its match runs on every page. `bots` are skills."""
    address = open_room(host, game, mode)
    for guest in guests:
        join_room(guest, address)
    expect(host.locator("[data-member]")).to_have_count(1 + len(guests))
    add_bots(host, bots)
    for page in (host, *guests):
        get_ready(page)
    for page in (host, *guests):
        wait_for_clock(page)
    return address


def set_hidden(page, hidden):
    """Headless Chromium never hides a tab, so tell the page what a browser would."""
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def own_name(mirror):
    you = mirror.welcome["you"]
    return next(member["name"] for member in mirror.room["members"] if member["id"] == you)


def expect_score_on_board(page, mirror, score):
    """Once a match has its results, follow it to its leaderboard and find the player's row."""
    expect(page.locator("[data-results]")).to_be_visible()
    verdict = until(page, lambda: mirror.recorded)["verdicts"][mirror.seat]
    name = mirror.sync["seats"][mirror.seat]["name"]
    page.goto(verdict["board_url"])
    row = page.get_by_role("row").filter(has=page.get_by_text(name, exact=True))
    expect(row.locator("td.number").first).to_have_text(f"{score:,}")
