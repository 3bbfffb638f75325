"""Stores the replays in format-1/ as runs under rules that are gone. It runs through `Site.call`.

Four are races between bots, and one a run of survival. Never record them again: they stand for
the replays that sites have kept, which every later client must still play.
"""

import gzip
from pathlib import Path

import msgpack

from games.players.guests import give_friendly_name
from games.players.models import Player
from tests.leaderboard.runs import ending, seat, site


def store_all():
    """Returns the address and the final score of the winner of each."""
    return {path.stem: _store(path) for path in Path(__file__).with_name("format-1").iterdir()}


def _store(path):
    with gzip.open(path) as values:
        header = next(msgpack.Unpacker(values))
    assert header["format"] == 1
    seats = []
    for standing in header["standings"]:
        give_friendly_name(player := Player(is_guest=True))
        seats.append(seat(player, standing["score"]))
    verdicts = site.record(ending(*seats, game=header["game"], rules_version=0), path.read_bytes())
    winner = header["places"].index(1)
    assert seats[winner].standing.score > 0
    return verdicts[winner].replay_url, seats[winner].standing.score
