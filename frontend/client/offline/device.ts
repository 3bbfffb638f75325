import { decode, encode } from "@msgpack/msgpack";
import type { Dispatch, Opening } from "../generated/device";
import type { ClientMessage } from "../generated/protocol";
import type { Incoming, Receiver, Transport } from "../net/transport";
import { allKept, keep, onKeptElsewhere } from "./storage";
import type { Order, PythonUrls } from "./worker";

/** What a WebSocket reports when its server has failed. */
const BROKEN = 1011;

/** Stands where the socket does, with the room in a worker on this device. */
export class Device implements Transport {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private warned = false;

  constructor(
    python: PythonUrls,
    asked: Omit<Opening, "kept">,
    private readonly receiver: Receiver,
  ) {
    this.worker.onmessage = (event) => this.hear(decode(event.data) as Dispatch, event.timeStamp);
    this.worker.onerror = () => this.close(BROKEN, "The game could not run on this device.");
    this.order({ kind: "open", python, opening: encode({ ...asked, kept: allKept() }) });
    this.reconnect();
    onKeptElsewhere((key, value) => this.order({ kind: "learn", key, value }));
  }

  send(message: ClientMessage): void {
    this.order({ kind: "hear", message: encode(message) });
  }

  reconnect(): void {
    this.order({ kind: "connect" });
  }

  private order(order: Order): void {
    this.worker.postMessage(order);
  }

  private hear(dispatch: Dispatch, arrival: number): void {
    try {
      keep(dispatch.keep);
    } catch {
      const text = "This browser's storage is full, so your run and your best are not being kept.";
      if (!this.warned) this.receiver.receive({ type: "notice", text }, arrival);
      this.warned = true;
    }
    for (const message of dispatch.messages) this.receiver.receive(message as Incoming, arrival);
    if (dispatch.closed) this.close(...dispatch.closed);
  }

  private close(code: number, reason: string): void {
    this.worker.terminate();
    this.receiver.closed(code, reason);
  }
}
