import { Decoder, Encoder } from "@msgpack/msgpack";
import type { ClientMessage } from "../generated/protocol";
import type { Incoming, Receiver, Transport } from "./transport";

const FIRST_FINAL_CODE = 4100;
const BEAT_MILLIS = 500;
const BEATS_OF_SILENCE = 7;
const BEATS_TO_CONNECT = 16;
const FIRST_RETRY_MILLIS = 200;
const LONGEST_RETRY_MILLIS = 3000;
const encoder = new Encoder();
const decoder = new Decoder();

/** A WebSocket that notices silence and comes back by itself. */
export class Socket implements Transport {
  private socket: WebSocket | null = null;
  private timer: number | undefined;
  private beatsLeft = 0;
  private failures = 0;
  private resuming = false;

  /** `path` is asked again for each attempt. */
  constructor(
    private readonly path: () => string,
    private readonly receiver: Receiver,
  ) {
    this.open();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(encoder.encode(message));
  }

  reconnect(): void {
    this.abandon();
    this.receiver.dropped();
    const wait = Math.min(FIRST_RETRY_MILLIS * 2 ** this.failures++, LONGEST_RETRY_MILLIS);
    // Spread out, so that a restarted server does not meet everyone in the same instant.
    this.timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  private open(): void {
    const address = new URL(this.path(), location.origin.replace(/^http/, "ws"));
    if (this.resuming) address.searchParams.set("resume", "1");
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onmessage = (event) =>
      this.hear(decoder.decode(event.data) as Incoming, event.timeStamp);
    this.socket.onclose = ({ code, reason }) => {
      if (code < FIRST_FINAL_CODE) return this.reconnect();
      this.abandon();
      this.receiver.closed(code, reason);
    };
    this.beatsLeft = BEATS_TO_CONNECT;
    this.beat();
  }

  private hear(message: Incoming, arrival: number): void {
    this.resuming = true;
    this.beatsLeft = BEATS_OF_SILENCE;
    // Only a ping shows that the line has lasted: a server may greet and then hang up at once.
    if (!Array.isArray(message) && message.type === "ping") this.failures = 0;
    this.receiver.receive(message, arrival);
  }

  /** Silence is counted in beats, not time, so that a stalled or hidden page accuses nobody. */
  private beat(): void {
    this.timer = setTimeout(
      () => (--this.beatsLeft > 0 ? this.beat() : this.reconnect()),
      BEAT_MILLIS,
    );
  }

  private abandon(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
