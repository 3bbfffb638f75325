import type { ClientMessage, Frame, ServerMessage } from "../generated/protocol";

export type Incoming = ServerMessage | Frame;

/** Carries the protocol's messages to and from whatever runs the rules. */
export interface Transport {
  /** A message sent while the line is down is lost. */
  send(message: ClientMessage): void;
  /** Start afresh, from a new `Welcome`. */
  reconnect(): void;
}

export interface Receiver {
  /** `arrival` is a `performance.now()` time. */
  receive(message: Incoming, arrival: number): void;
  /** The line is down, and the transport is trying again. */
  dropped(): void;
  /** The line is down for good. `reason` is a sentence for the player. */
  closed(code: number, reason: string): void;
}

export type Connect = (receiver: Receiver) => Transport;
