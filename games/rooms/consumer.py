"""A room's websocket: who is on it, which room it wants, and how much it may send."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, Protocol
from urllib.parse import parse_qsl

import msgspec
from channels.consumer import AsyncConsumer
from django.conf import settings

from games.rooms import instants, lobby
from games.rooms.audience import Line, TurnedAway
from games.rooms.limits import Allowance
from games.rooms.play.setup import look_up
from games.rooms.ports import Identity, Unavailable
from games.rooms.protocol import Choice, Close
from games.rooms.room import Arrival
from games.rooms.worker.errands import errand
from games.rooms.worker.relay import RelayedVisit
from games.rooms.worker.worker import Visit, Worker


class Wire(Line, Protocol):
    """An accepted socket, with ASGI's queues and tasks taken off its path."""

    def listen(self, receive: Callable[[bytes], None]) -> None: ...


def solo_code(player: int, choice: Choice) -> str:
    """A player has one solo room for each mode and challenge, so that each run can be resumed."""
    challenge = hashlib.blake2b((choice.challenge or "").encode(), digest_size=6).hexdigest()
    return f"{player}.{choice.game}.{choice.mode}.{challenge}"


def _session(scope: dict[str, Any]) -> str:
    return str(scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))


class RoomConsumer(AsyncConsumer):  # type: ignore[misc]
    """Channels would spend a task and a thread hop on each message, so this listens directly."""

    _visit: Visit | RelayedVisit | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self._worker: Worker = scope["worker"]
        self._allowance = Allowance(self._worker.limits.messages_per_second)
        await receive()
        await send({"type": "websocket.accept"})
        wire = self._wire = scope["take_wire"]()
        wire.listen(self._receive)
        # With the wire taken, the only event still to come is the disconnection.
        self._hung_up: asyncio.Task[object] = asyncio.create_task(receive())
        with ExitStack() as leaving:
            leaving.callback(self._hung_up.cancel)
            try:
                self._visit = await self._enter(scope, wire, leaving)
                leaving.callback(self._visit.end)
            except TurnedAway as refusal:
                wire.close(refusal.code, refusal.reason)
            except Unavailable as reason:
                wire.close(Close.STORE_AWAY if reason.passing else Close.NO_ROOM, str(reason))
            await self._hung_up

    def _receive(self, data: bytes) -> None:
        if len(data) > self._worker.limits.message_bytes:
            limit = self._worker.limits.message_bytes
            self._wire.close(Close.TOO_BIG, f"A message holds {limit} bytes at most.")
        elif not self._allowance.spend(instants.now()):
            self._wire.close(Close.TOO_FAST, "Too many messages came too quickly.")
        elif self._visit:
            self._visit.receive(data)

    async def _enter(
        self, scope: dict[str, Any], wire: Wire, leaving: ExitStack
    ) -> Visit | RelayedVisit:
        worker, address = self._worker, scope["client"][0]
        leaving.enter_context(worker.door.for_address(address, wire))
        arrival = await errand(self._arrival, scope)
        if self._hung_up.done():
            # Its page has tried again by now, and that socket must not be replaced by this one.
            raise TurnedAway(Close.RECONNECT, "")
        if arrival is None:
            raise TurnedAway(Close.NO_PLAYER, "You have been signed out. Reload the page.")
        if arrival.identity:
            leaving.enter_context(
                worker.door.for_player(arrival.identity.id, _session(scope), wire)
            )
        try:
            return await worker.enter(arrival, wire)
        except TurnedAway as refusal:
            if refusal.code == Close.NO_ROOM and not arrival.solo:
                with suppress(Unavailable):
                    await errand(lobby.note_wrong_code, address)
            raise

    def _arrival(self, scope: dict[str, Any]) -> Arrival | None:
        route = scope["url_route"]["kwargs"]
        query = dict(parse_qsl(scope["query_string"].decode()))
        session_key = _session(scope)
        identity = self._worker.site.identify(session_key) if session_key else None
        resuming, display = "resume" in query, "display" in query
        if "code" in route and (identity or display):
            suspect = lobby.has_guessed_too_much(scope["client"][0])
            return Arrival(route["code"], identity, None, resuming, suspect, display)
        if identity is None or route["player"] not in (identity.id, *identity.formerly):
            return None
        asked = {"game": route["game"], "mode": route["mode"]}
        asked |= {name: query[name] for name in ("level", "challenge") if name in query}
        try:
            choice = msgspec.convert(asked, Choice)
        except msgspec.ValidationError as error:
            raise Unavailable("That link is damaged. Pick a game from the home page.") from error
        if not look_up(choice)[1].solo:
            raise Unavailable("That needs a room with friends.")
        return Arrival(self._solo_room(identity, choice), identity, choice, resuming)

    def _solo_room(self, identity: Identity, choice: Choice) -> str:
        """A guest who has signed in goes on with the run that they had begun."""
        as_guest = (solo_code(guest, choice) for guest in identity.formerly)
        waiting = filter(self._worker.keeper.store.exists, as_guest)
        return next(waiting, solo_code(identity.id, choice))
