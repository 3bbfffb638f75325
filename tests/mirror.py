"""What a client knows, kept from the server's messages as docs/protocol.md describes."""

import msgspec


def patched(view, patch):
    view = dict(view)
    for name, value in patch.items():
        if isinstance(value, dict) and isinstance(view[name], list):
            items = dict(enumerate(view[name])) | value
            value = [items[index] for index in range(len(items))]
        view[name] = value
    return view


class Mirror:
    def __init__(self):
        self.welcome = self.room = self.sync = self.clock = None
        self.outcome = self.recorded = self.ping = self.moved = None
        self.views, self.events, self.refusals, self.notices = [], [], [], []
        self.said, self.sent = [], []
        self.frame = self.time = self.applied = self.bytes_received = self.gaps = 0
        self.on_frame = lambda: None

    @property
    def seat(self):
        return self.sync["seat"] if self.sync else None

    @property
    def view(self):
        """The player's own board, or the shared one."""
        return self.views[(self.seat or 0) % len(self.views)] if self.views else None

    @property
    def running(self):
        return bool(self.clock) and self.clock["state"] == "running"

    def take(self, data):
        self.bytes_received += len(data)
        message = msgspec.msgpack.decode(data)
        if isinstance(message, list):
            self._take_frame(*message)
        else:
            self._take_message(message)
        return message

    def _take_frame(self, number, time, board, patch, events, applied):
        self.gaps += number != self.frame + 1
        self.frame, self.time = number, time
        self.views[board] = patched(self.views[board], patch)
        self.applied = applied.get(self.seat, self.applied)
        if len(self.views) == 1 or board == self.seat:
            self.events += events
        self.on_frame()

    def _take_message(self, message):
        match message["type"]:
            case "sync":
                if not self.sync or self.sync["match"] != message["match"]:
                    self.outcome = self.recorded = None
                    self.events = []
                self.sync, self.clock, self.views = (
                    message,
                    message["clock"],
                    message["views"].copy(),
                )
                self.frame, self.applied = message["frame"], message["applied"]
                self.time = self.clock["time"]
            case "clock":
                self.clock, self.time = message, message["time"]
            case "refusal":
                self.refusals.append(message)
                self.applied = message["seq"]
            case "notice":
                self.notices.append(message["text"])
            case "said" | "reacted":
                self.said.append(message)
            case "roomstate":
                self.room = message
            case kind:
                setattr(self, kind, message)
