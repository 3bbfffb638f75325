import type { Flaw } from "../generated/blueprint";
import type { Draft } from "../generated/editor";
import { toast } from "../room/toasts";
import { ask, messageOf, Rejected } from "./api";
import { boardNote, type Remedies, showChecks } from "./checks";
import { prompt } from "./dialogs";
import { onCommand, part } from "./page";
import type { Saver } from "./saver";
import { alike, type Work } from "./work";

const POLL_MILLIS = 1500;

/** Takes a draft through its checks, its play-tests and its proof, and then publishes it. */
export class Publisher implements Remedies {
  botIsPlaying = false;
  private isPublishing = false;
  private poll: number | undefined;
  private defeat: { content: Draft["content"]; reason: string } | undefined;

  constructor(
    private readonly work: Work,
    private readonly saver: Saver,
    readonly pointAt: (flaw: Flaw) => void,
  ) {
    onCommand("publish", () => void this.publish());
    const playtest = part<HTMLFormElement>("[data-playtest]");
    // A real form opens the new tab, since a browser would block one opened after a request.
    playtest.addEventListener("formdata", ({ formData }) => {
      formData.set("content", JSON.stringify(this.work.draft.content));
    });
    playtest.addEventListener("submit", (event) => {
      if (saver.isSaved && this.pointAtFirstFlaw()) event.preventDefault();
      else this.awaitWin();
    });
    saver.on("desk", () => this.show());
    this.show();
  }

  get botsDefeat(): string | undefined {
    const { defeat } = this;
    return alike(defeat?.content, this.saver.desk.draft.content) ? defeat?.reason : undefined;
  }

  letBotTry(): void {
    this.saver
      .flush()
      .then((isSaved) => (isSaved ? this.prove() : undefined))
      .catch((error) => this.report(error));
  }

  private show(): void {
    const { desk } = this.saver;
    showChecks(desk, this);
    part('[data-do="publish"]').classList.toggle("primary", desk.status !== "published");
  }

  private async prove(): Promise<void> {
    const { content } = this.saver.desk.draft;
    this.botIsPlaying = true;
    this.show();
    try {
      await ask("../prove/");
      await this.saver.refresh();
    } catch (error) {
      if (error instanceof Rejected) this.defeat = { content, reason: error.message };
      throw error;
    } finally {
      this.botIsPlaying = false;
      this.show();
    }
  }

  private async publish(): Promise<void> {
    if (this.isPublishing) return;
    this.isPublishing = true;
    try {
      if (!(await this.saver.flush()) || this.pointAtFirstFlaw()) return;
      if (!this.saver.desk.proven_by) await this.prove();
      if (this.saver.desk.changes_board) this.askAboutBoard();
      else await this.release(false);
    } catch (error) {
      this.report(error);
    } finally {
      this.isPublishing = false;
    }
  }

  private askAboutBoard(): void {
    prompt({
      title: "Change the leaderboard?",
      words: `${boardNote(this.saver.desk)} Today's scores and replays stay with their revision.`,
      verb: "Publish the change",
      run: () => this.release(true).catch((error) => this.report(error)),
    });
  }

  private async release(changeBoard: boolean): Promise<void> {
    await ask("../publish/", { edition: this.saver.desk.edition, change_board: changeBoard });
    location.reload();
  }

  private pointAtFirstFlaw(): boolean {
    const [flaw] = this.saver.desk.report.flaws;
    if (!flaw) return false;
    toast(flaw.message);
    this.pointAt(flaw);
    return true;
  }

  private awaitWin(): void {
    // A poll that fails has nothing to say, and the next one follows.
    const check = () => {
      if (!this.saver.desk.proven_by && !document.hidden) this.saver.refresh().catch(() => {});
    };
    this.poll ??= window.setInterval(check, POLL_MILLIS);
  }

  private report(error: unknown): void {
    const isConflict = error instanceof Rejected && this.saver.noticeConflict(error.rejection);
    if (!isConflict) toast(messageOf(error));
  }
}
