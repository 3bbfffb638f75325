"""Every limit and waiting time of live play. `BLOCKYARD_LIMITS` overrides them by name."""

from msgspec import Struct

from games.rules.units import MINUTE, SECOND, Millis


class Limits(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    message_bytes: int = 4096
    messages_per_second: int = 60
    commands_per_second: int = 4
    """Messages other than inputs and pongs."""
    chat_characters: int = 200
    request_bytes: int = 4 * 2**20

    watchers: int = 200
    sockets_per_player: int = 12
    sockets_per_address: int = 600
    sockets_per_worker: int = 6000
    rooms_per_worker: int = 3000
    rooms_per_player_hour: int = 60
    rooms_per_address_hour: int = 1200
    wrong_codes_per_address_hour: int = 300

    lease_millis: Millis = 2 * SECOND
    behind_millis: Millis = 4 * SECOND
    """A socket that leaves a ping unanswered for this long is sent nothing more until it does."""
    silent_millis: Millis = 15 * SECOND
    delay_slack_millis: Millis = 250
    """How much older than its connection's worst recent round trip an input may claim to be."""
    longest_delay_millis: Millis = SECOND

    countdown_millis: Millis = 3 * SECOND
    race_millis: Millis = 3 * MINUTE
    pause_allowance_millis: Millis = 10 * SECOND
    solo_kept_millis: Millis = 7 * 24 * 60 * MINUTE

    seat_held_millis: Millis = MINUTE
    host_held_millis: Millis = 10 * SECOND
    host_idle_millis: Millis = 2 * MINUTE
    ready_wait_millis: Millis = 20 * SECOND
    party_break_millis: Millis = 12 * SECOND
    quick_wait_millis: Millis = 4 * SECOND
    empty_room_millis: Millis = 10 * MINUTE


class Allowance:
    """Lets a steady rate through, and a few seconds' worth of it at once."""

    __slots__ = ("_ahead", "_cost", "_spent_until")

    def __init__(self, per_second: float, burst_seconds: int = 5) -> None:
        self._cost = SECOND / per_second
        self._ahead = burst_seconds * SECOND
        self._spent_until = 0.0

    def spend(self, now: int) -> bool:
        until = (self._spent_until if self._spent_until > now else now) + self._cost
        if until - now > self._ahead:
            return False
        self._spent_until = until
        return True
