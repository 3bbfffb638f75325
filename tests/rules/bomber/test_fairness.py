import random
from collections import Counter, defaultdict
from statistics import mean

import pytest

from games.rules.bomber.grid import HEIGHT, STEPS, WIDTH
from games.rules.bomber.movement import SPAN
from tests.rules.bomber.playing import ARENAS, Yard, melee, new_match

ACROSS = {"left": "right", "right": "left"}
DOWN = {"up": "down", "down": "up"}


def brawl(number, seats=range(8), flip_across=False, flip_down=False):
    """Eight kickers mash keys. Returns where each of them was on each tick, or None once out."""
    luck = random.Random(number)
    yard = Yard.drawn(*[""] * 3, "..B.r.#.#.r.B..", *[""] * 5, "..B.r.#.#.r.B..", seats=8)
    yard.state.closes_at = 60
    turned = (ACROSS if flip_across else {}) | (DOWN if flip_down else {})

    def flipped(x, y, span):
        x = (WIDTH - 1) * span - x if flip_across else x
        return x, (HEIGHT - 1) * span - y if flip_down else y

    for seat in seats:
        column, row = flipped(luck.randint(3, 11), luck.randint(4, 8), 1)
        yard.put(seat, row * WIDTH + column)
        yard.arm(seat, bombs=2, kicks=True)
    story = []
    while not yard.view.decided:
        for seat in seats:
            if luck.random() < 0.25:
                heading = luck.choice(list(STEPS))
                yard.send(seat, turned.get(heading, heading), luck.random() < 0.15)
        yard.run(1)
        players = [yard.players[seat] for seat in seats]
        story.append([flipped(one.x, one.y, SPAN) if one.alive else None for one in players])
    return story


@pytest.mark.parametrize("number", range(12))
def test_the_same_play_ends_the_same_from_any_seats_and_in_any_mirror(number):
    story = brawl(number)
    assert brawl(number, seats=range(7, -1, -1)) == story
    assert brawl(number, flip_across=True) == story
    assert brawl(number, flip_down=True) == story


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_every_seat_gets_every_spawn_about_as_often(seats):
    draws = Counter()
    for number in range(800):
        players = new_match("free-for-all", seats, number).state.boards[0].players
        draws.update((seat, player.cell) for seat, player in enumerate(players))
    assert len(draws) == seats * 8
    assert 60 < min(draws.values()) <= max(draws.values()) < 140


@pytest.mark.slow
def test_over_seeded_bot_matches_no_seat_or_spawn_has_an_advantage():
    by_seat, by_spawn = defaultdict(list), defaultdict(list)
    for arena in ARENAS.values():
        for number in range(14):
            spawns, places = melee(arena, "easy", number + 100 * len(by_seat[0]))
            for seat, (spawn, place) in enumerate(zip(spawns, places, strict=True)):
                by_seat[seat].append(place)
                by_spawn[spawn].append(place)
    overall = mean(place for places in by_seat.values() for place in places)
    # Over 98 rounds a fair mean place has a standard error of 0.23, and this allows three.
    for places in (*by_seat.values(), *by_spawn.values()):
        assert mean(places) == pytest.approx(overall, abs=0.7)
