"""Seeded games of Box Tower, played by bots or by a simulated hand."""

from random import Random

from games.rules.autoplay import play_out
from games.rules.contract import Timing
from games.rules.match import Match
from games.rules.tower.game import GAME
from games.rules.tower.tower import Tap


def seed(number):
    return f"{number:032x}"


def new_match(mode="endless", *, number=0, seats=1, level=None):
    return Match.start(GAME, GAME.mode(mode), seats=seats, seed=seed(number), level=level)


def started(mode="endless", **options):
    match = new_match(mode, **options)
    match.act(0, Tap(0), Timing(0, 0))
    return match


def drop(match, late=0, seat=0):
    """Tap `late` milliseconds after the block first lines up, and give the event."""
    view = match.view(seat)
    made = view.appears + view.swing.next_alignment(0) + late
    match.take_changes()
    match.act(seat, Tap(len(view.blocks)), Timing(made, made))
    return match.take_changes()[seat][0]


def endless_run(skill, number):
    return play_out(new_match(number=number), [skill], seed(number + 10_000))


def race_winner(skills, number):
    """The seat that won outright, if one did."""
    match = new_match("race", number=number, seats=len(skills))
    places = play_out(match, skills, seed(number + 10_000)).places()
    return places.index(1) if places.count(1) == 1 else None


def run_by_hand(error, number):
    """An endless run whose taps fall on a bell curve with a deviation of `error` milliseconds."""
    match, hand = started(number=number), Random(number)
    while match.is_playing(0) and len(match.view(0).blocks) < 1000:
        drop(match, round(hand.gauss(0, error)))
    return match
