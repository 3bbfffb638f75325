import type { Sent } from "../games/contract";
import type {
  ClientMessage,
  Clock,
  Frame,
  Outcome,
  Ping,
  Reacted,
  Recorded,
  Refusal,
  RoomState,
  Said,
  ServerMessage,
  Sync,
} from "../generated/protocol";
import { Emitter } from "../kit/emitter";
import { type AnyUpdate, LiveMatch } from "./match";
import type { Connect, Incoming, Receiver, Transport } from "./transport";

interface News {
  welcome: [chat: Said[]];
  room: [room: RoomState];
  sync: [match: LiveMatch];
  frame: [board: number, update: AnyUpdate];
  refusal: [sent: Sent<unknown>, reason: string];
  /** The clock started, stopped or began a countdown, or the line dropped under it. */
  clock: [match: LiveMatch];
  /** The match's outcome came, or its verdicts did. */
  results: [match: LiveMatch];
  /** The match is gone, and this browser did not see it end. */
  vanished: [];
  said: [said: Said];
  reacted: [reacted: Reacted];
  notice: [text: string];
  /** A quick match has found a better room than this one. */
  moved: [code: string];
  dropped: [];
  closed: [code: number, reason: string];
}

/** A visit to one room: turns the server's messages into the room's state, and news of it. */
export class Session extends Emitter<News> implements Receiver {
  you: number | null = null;
  room: RoomState | null = null;
  match: LiveMatch | null = null;
  online = false;
  /** The `performance.now()` time at which the next match starts by itself, if it will. */
  startsAt: number | null = null;
  private readonly transport: Transport;

  constructor(connect: Connect) {
    super();
    this.transport = connect(this);
  }

  send(message: ClientMessage): void {
    this.transport.send(message);
  }

  reconnect(): void {
    this.transport.reconnect();
  }

  receive(message: Incoming, arrival: number): void {
    if (Array.isArray(message)) this.takeFrame(message, arrival);
    else this.takeMessage(message, arrival);
  }

  dropped(): void {
    this.goOffline();
    this.emit("dropped");
  }

  closed(code: number, reason: string): void {
    this.goOffline();
    this.emit("closed", code, reason);
  }

  private goOffline(): void {
    this.online = false;
    if (!this.match) return;
    this.match.clock.stop(this.match.clock.time());
    this.emit("clock", this.match);
  }

  private takeMessage(message: ServerMessage, arrival: number): void {
    switch (message.type) {
      case "welcome":
        this.you = message.you;
        this.online = true;
        this.emit("welcome", message.chat);
        break;
      case "ping":
        this.takePing(message, arrival);
        break;
      case "roomstate":
        this.takeRoom(message, arrival);
        break;
      case "sync":
        this.takeSync(message, arrival);
        break;
      case "said":
        this.emit("said", message);
        break;
      case "reacted":
        this.emit("reacted", message);
        break;
      case "notice":
        this.emit("notice", message.text);
        break;
      case "moved":
        this.emit("moved", message.code);
        break;
      default:
        if (this.match) this.takeForMatch(this.match, message, arrival);
    }
  }

  private takeForMatch(
    match: LiveMatch,
    message: Clock | Refusal | Outcome | Recorded,
    arrival: number,
  ): void {
    if (message.type === "clock") {
      match.setClock(message, arrival);
      this.emit("clock", match);
    } else if (message.type === "refusal") {
      const refused = match.outbox.answer(message.seq).at(-1);
      if (refused) this.emit("refusal", refused, message.reason);
    } else if (message.match === match.sync.match) {
      if (message.type === "outcome") match.outcome = message;
      else match.recorded = message;
      this.emit("results", match);
    }
  }

  private takeRoom(room: RoomState, arrival: number): void {
    this.room = room;
    this.startsAt = room.starts_in === null ? null : arrival + room.starts_in;
    if (this.match && !this.match.over && !room.playing) {
      this.match = null;
      this.emit("vanished");
    }
    this.emit("room", room);
  }

  private takePing(ping: Ping, arrival: number): void {
    this.send({ type: "pong", nonce: ping.nonce });
    if (this.match?.sync.match !== ping.match) return;
    this.match.roundTrip = ping.round_trip;
    this.match.clock.observe(ping.time, arrival);
    this.match.outbox.forgetUpTo(ping.stored);
  }

  private takeSync(sync: Sync, arrival: number): void {
    if (this.match?.sync.match !== sync.match) {
      const roundTrip = this.match?.roundTrip ?? 0;
      this.match = new LiveMatch(sync, (message) => this.send(message));
      this.match.roundTrip = roundTrip;
    }
    this.match.replace(sync, arrival);
    this.emit("sync", this.match);
  }

  private takeFrame(frame: Frame, arrival: number): void {
    const [number, , board] = frame;
    if (!this.match || number <= this.match.lastFrame) return;
    if (number > this.match.lastFrame + 1) this.reconnect();
    else this.emit("frame", board, this.match.apply(frame, arrival));
  }
}
