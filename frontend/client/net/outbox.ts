import type { Sent } from "../games/contract";

export interface Numbered extends Sent<unknown> {
  readonly seq: number;
}

/** One match's inputs, each kept until the server has stored it. */
export class Outbox {
  /** Inputs that the views do not hold yet, oldest first. */
  pending: readonly Numbered[] = [];
  /** Inputs that were answered, but that a crash could still undo. */
  private unstored: Numbered[] = [];
  private lastSeq = 0;

  add(action: unknown, at: number): Numbered {
    const input = { seq: ++this.lastSeq, action, at };
    this.pending = [...this.pending, input];
    return input;
  }

  /** The server has applied everything up to `seq`. Returns the inputs that this answers. */
  answer(seq: number): Numbered[] {
    const answered = this.pending.filter((input) => input.seq <= seq);
    this.pending = this.pending.slice(answered.length);
    this.unstored.push(...answered);
    return answered;
  }

  forgetUpTo(stored: number): void {
    this.unstored = this.unstored.filter((input) => input.seq > stored);
  }

  /** Go on from a full view that holds everything up to `applied`, which a crash may lower. */
  restartFrom(applied: number): void {
    const kept = [...this.unstored, ...this.pending];
    this.unstored = kept.filter((input) => input.seq <= applied);
    // The server takes no input that skips a number, so whatever follows a hole is lost.
    this.pending = kept
      .slice(this.unstored.length)
      .filter((input, index) => input.seq === applied + 1 + index);
    this.lastSeq = applied + this.pending.length;
  }
}
