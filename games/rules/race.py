"""What turns single boards into a race: whom an attack hits, when it is decided, who places."""

from collections.abc import Sequence

from games.rules.modes import Mode, Standing
from games.rules.units import Millis, Seat

Ends = Sequence[Millis | None]
"""When each board ended by itself, or None for one that has not."""


def attack_target(attacker: Seat, ends: Ends, attacks_made: int) -> Seat | None:
    """Each attacker goes round the rivals still playing, so that nobody is ganged up on."""
    others = [(attacker + step) % len(ends) for step in range(1, len(ends))]
    playing = [seat for seat in others if ends[seat] is None]
    return playing[attacks_made % len(playing)] if playing else None


def is_decided(mode: Mode, ends: Ends) -> bool:
    playing = sum(end is None for end in ends)
    return playing == 0 or (playing == 1 and mode.last_standing and len(ends) > 1)


def places(
    mode: Mode, standings: Sequence[Standing], ends: Ends, left: Sequence[Seat]
) -> list[int]:
    """Each seat's place, from 1. Equals share a place, and whoever walked out comes last."""

    def strength(seat: Seat) -> tuple[bool, bool, Millis, int]:
        standing, end = standings[seat], ends[seat]
        lasted = mode.last_standing and end is None
        # Among players who missed the goal, fewer moves is no achievement.
        merit = mode.merit(standing) + 1 if standing.won or not mode.must_win else 0
        return seat not in left, lasted, (end or 0) if mode.last_standing else 0, merit

    strengths = [strength(seat) for seat in range(len(standings))]
    return [1 + sum(other > own for other in strengths) for own in strengths]
