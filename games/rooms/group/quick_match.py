"""Pairs strangers by rating, and less fussily the longer they have waited."""

from collections.abc import Iterable

from games.rooms.group.record import Listing, decode_listing
from games.rooms.instants import Instant
from games.rooms.protocol import Moved
from games.rooms.room import Room
from games.rules.units import SECOND

CLOSE_ENOUGH = 200
WIDENS_EACH_SECOND = 150


def best_room(
    listings: Iterable[Listing], game: str, rating: int | None, now: Instant
) -> Listing | None:
    def gap(listing: Listing) -> int:
        return 0 if rating is None or listing.rating is None else abs(rating - listing.rating)

    def suits(listing: Listing) -> bool:
        allowed = CLOSE_ENOUGH + WIDENS_EACH_SECOND * (now - listing.created_at) // SECOND
        return listing.gathering and listing.game == game and gap(listing) <= allowed

    return min(filter(suits, listings), key=lambda each: (gap(each), each.created_at), default=None)


def merge_waiting_rooms(rooms: Iterable[Room], stored: Iterable[bytes], now: Instant) -> None:
    """Send whoever waits alone to a room that opened earlier, so that two never swap places."""
    listings = {listing.code: listing for listing in map(decode_listing, stored)}
    for room in rooms:
        own = listings.get(room.code)
        if own and own.gathering and own.players == 1:
            opened = (own.created_at, own.code)
            older = [
                each
                for each in listings.values()
                if each.players and (each.created_at, each.code) < opened
            ]
            if better := best_room(older, own.game, own.rating, now):
                room.audience.tell(Moved(better.code))
