import type { Desk, Draft, Rejection, Save } from "../generated/editor";
import { Emitter } from "../kit/emitter";
import { ask, messageOf, Rejected } from "./api";
import type { Work } from "./work";

const REST_MILLIS = 120;
const RETRY_MILLIS = 3000;

interface News {
  /** The server has had its say about a newer draft. */
  desk: [];
  progress: [state: "saving" | "saved" | "failed", reason?: string];
  overtaken: [message: string, theirs: Desk];
}

/** Saves the draft as it changes, one request at a time, and keeps the server's verdict on it. */
export class Saver extends Emitter<News> {
  private saved: Draft;
  private running: Promise<boolean> | undefined;

  constructor(
    private readonly work: Work,
    public desk: Desk,
  ) {
    super();
    this.saved = work.draft;
    work.on("changed", () => void this.flush());
  }

  get isSaved(): boolean {
    return this.saved === this.work.draft;
  }

  /** Resolves to whether everything is saved. */
  flush(): Promise<boolean> {
    this.running ??= this.saveAll().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  /** Asks for news that comes from elsewhere, such as a play-test won in another tab. */
  async refresh(): Promise<void> {
    const desk = await ask<Desk>("../desk/");
    if (desk.edition === this.desk.edition) this.take(desk);
  }

  /** Ends a conflict: from here on, saves go on top of the other editor's. */
  continueFrom(theirs: Desk): void {
    this.saved = theirs.draft;
    this.take(theirs);
    void this.flush();
  }

  /** Gives up the unsaved changes, which have been kept somewhere else. */
  abandon(): void {
    this.saved = this.work.draft;
  }

  /** Passes on a rejection if it is a conflict, and says whether it was. */
  noticeConflict({ message, theirs }: Rejection): boolean {
    if (theirs) this.emit("overtaken", message, theirs);
    return theirs !== null;
  }

  private async saveAll(): Promise<boolean> {
    try {
      do {
        if (!this.isSaved) await this.saveOnce();
        await new Promise((resolve) => setTimeout(resolve, REST_MILLIS));
      } while (!this.isSaved);
      this.emit("progress", "saved");
    } catch (error) {
      this.emit("progress", "failed", messageOf(error));
      if (error instanceof Rejected) this.noticeConflict(error.rejection);
      else setTimeout(() => void this.flush(), RETRY_MILLIS);
    }
    return this.isSaved;
  }

  private async saveOnce(): Promise<void> {
    this.emit("progress", "saving");
    const save: Save = { edition: this.desk.edition, draft: this.work.draft };
    const desk = await ask<Desk>("../save/", save);
    this.saved = save.draft;
    this.take(desk);
  }

  private take(desk: Desk): void {
    this.desk = desk;
    this.emit("desk");
  }
}
