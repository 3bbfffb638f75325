"""What pages ask of rooms. These calls block, and work from any process."""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Literal

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.core.cache import cache as counters
from django.utils.module_loading import import_string
from redis import RedisError

from games.rooms import instants
from games.rooms.group.quick_match import best_room
from games.rooms.group.record import GroupRecord, Listing, decode_listing
from games.rooms.group.roster import Roster
from games.rooms.limits import Limits
from games.rooms.play.setup import look_up
from games.rooms.ports import Site, Unavailable
from games.rooms.protocol import BotSkill, Choice, PlayerId, encode
from games.rooms.store import room_store
from games.rooms.store.contract import StoreAway, Write
from games.rooms.worker.relay import (
    EVERY_WORKER,
    Batch,
    CloseRoom,
    DisconnectPlayer,
    as_layer_message,
)
from games.rules.registry import all_games

__all__ = [
    "Listing",
    "close_room",
    "disconnect_player",
    "list_rooms",
    "open_room",
    "parse_code",
    "quick_match",
    "room_exists",
]

# Nothing that reads as another character, and no vowels, so that no code spells a word.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXYZ23456789"
CODE_LENGTH = 6
CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}"
HOUR_SECONDS = 3600


@cache
def limits() -> Limits:
    return msgspec.convert(settings.ROOM_LIMITS, Limits)


@cache
def site() -> Site:
    made: Site = import_string(settings.ROOM_SITE)()
    return made


@contextmanager
def _politely() -> Iterator[None]:
    try:
        yield
    except (StoreAway, RedisError) as error:
        message = "Rooms are unavailable for a moment. Try again shortly."
        raise Unavailable(message, passing=True) from error


def parse_code(typed: str) -> str | None:
    """A room's code from however it was typed, or from a link to the room."""
    in_link = re.search(r"/r/([^/?#\s]+)", typed, re.IGNORECASE)
    code = re.sub(r"[\s-]", "", in_link[1] if in_link else typed).upper()
    return code if re.fullmatch(CODE, code) else None


@_politely()
def open_room(
    choice: Choice,
    creator: PlayerId,
    *,
    address: str = "",
    bots: Sequence[BotSkill] = (),
    public: bool = False,
) -> str:
    roster = Roster(host=creator)
    for skill in bots:
        roster.add_bot(skill)
    return _open("friends", choice, roster, creator, address, public=public)


@_politely()
def quick_match(game_id: str, player: PlayerId, *, address: str = "") -> str:
    rating = site().rating(player, game_id)
    if found := best_room(list_rooms(public_only=True), game_id, rating, instants.now()):
        return found.code
    choice = Choice(game_id, all_games()[game_id].first_mode(solo=False).id)
    return _open("quick", choice, Roster(host=None), player, address, public=True, rating=rating)


@_politely()
def room_exists(code: str, address: str) -> bool:
    if has_guessed_too_much(address):
        raise Unavailable("Too many wrong codes have come from your network. Try again later.")
    if not (found := room_store().exists(code)):
        note_wrong_code(address)
    return found


@_politely()
def has_guessed_too_much(address: str) -> bool:
    wrong: int = counters.get(f"wrong-codes:{address}", 0)
    return wrong >= limits().wrong_codes_per_address_hour


@_politely()
def note_wrong_code(address: str) -> None:
    _count(f"wrong-codes:{address}")


@_politely()
def list_rooms(*, public_only: bool) -> list[Listing]:
    listings = map(decode_listing, room_store().listings(public_only=public_only))
    return sorted(listings, key=lambda listing: (-listing.players, listing.created_at))


def close_room(code: str) -> None:
    _tell_every_worker(CloseRoom(code))


def disconnect_player(player: PlayerId) -> None:
    """Close a player's sockets. Their pages reconnect, and are identified afresh."""
    _tell_every_worker(DisconnectPlayer(player))


@_politely()
def _tell_every_worker(item: CloseRoom | DisconnectPlayer) -> None:
    message = as_layer_message(Batch("", 0, [item]))
    async_to_sync(get_channel_layer().group_send)(EVERY_WORKER, message)


def _open(
    kind: Literal["friends", "quick"],
    choice: Choice,
    roster: Roster,
    creator: PlayerId,
    address: str,
    *,
    public: bool,
    rating: int | None = None,
) -> str:
    if look_up(choice)[1].solo:
        raise Unavailable("That is for one player. Choose something to play together.")
    if (
        _count(f"rooms-of-player:{creator}") > limits().rooms_per_player_hour
        or _count(f"rooms-of-address:{address}") > limits().rooms_per_address_hour
    ):
        raise Unavailable("You have opened a lot of rooms. Use one of those, or try again later.")
    level, now = site().prepare(choice, []).level_info, instants.now()
    while True:
        record = GroupRecord(
            code="".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)),
            kind=kind,
            choice=choice,
            level=level,
            roster=roster,
            created_at=now,
            empty_since=now,
            public=public,
            rating=rating,
        )
        listing = encode(record.listing())
        first = Write(record.code, snapshot=encode(record), listing=listing, public=public)
        if room_store().create(first, now):
            return record.code


def _count(key: str) -> int:
    counters.add(key, 0, HOUR_SECONDS)
    return counters.incr(key)
