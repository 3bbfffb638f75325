"""What a crowd of simulated players saw."""

from array import array
from collections import Counter


class Tally:
    def __init__(self):
        self.outcomes = {}
        """The scores that each match was announced with."""
        self.contradictions = 0
        self.played = set()
        """The matches in which the server said that it had stored a move."""
        self.start_over()

    def start_over(self):
        self.frames = self.moves = self.refusals = self.lost_moves = 0
        self.outcomes_before = len(self.outcomes)
        self.closes = Counter()
        # In seconds: each tick's lateness, each move's wait for its frame, the instant of each
        # return to a match after a lost connection, and the real-time play that was undone.
        self.lateness, self.answers, self.returns, self.rewinds = (array("d") for _ in range(4))

    def note_outcome(self, outcome):
        scores = [standing["score"] for standing in outcome["standings"]]
        self.contradictions += self.outcomes.setdefault(outcome["match"], scores) != scores


def spread_ms(seconds):
    ordered = sorted(seconds)
    shares = {"p50": 0.5, "p99": 0.99, "worst": 1}
    return {
        name: ordered[round(share * (len(ordered) - 1))] * 1000
        for name, share in shares.items()
        if ordered
    }
