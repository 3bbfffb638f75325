import type { Draft } from "../generated/editor";
import { Emitter } from "../kit/emitter";
import type { Grid } from "./grid";

const MOST_UNDOS = 500;

/** The draft on the screen, with its undo history. */
export class Work extends Emitter<{ changed: [] }> {
  private past: Draft[] = [];
  private future: Draft[] = [];
  private gesture: object | undefined;

  constructor(public draft: Draft) {
    super();
  }

  get grid(): Grid {
    return this.draft.content.grid as Grid;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes with the same `gesture`, such as a stroke or a slider, undo as one until `settle`. */
  change(changes: Partial<Draft>, gesture?: object): void {
    const draft = { ...this.draft, ...changes };
    if (alike(draft, this.draft)) return;
    if (!gesture || gesture !== this.gesture) {
      this.past = [...this.past.slice(1 - MOST_UNDOS), this.draft];
    }
    this.future = [];
    this.gesture = gesture;
    // A gesture that ends where it began leaves nothing to undo.
    if (alike(draft, this.past.at(-1))) this.undo(false);
    else this.show(draft);
  }

  set(fields: Draft["content"], gesture?: object): void {
    this.change({ content: { ...this.draft.content, ...fields } }, gesture);
  }

  settle(): void {
    this.gesture = undefined;
  }

  undo(redoable = true): void {
    const draft = this.past.pop();
    if (!draft) return;
    if (redoable) this.future.push(this.draft);
    this.settle();
    this.show(draft);
  }

  redo(): void {
    const draft = this.future.pop();
    if (!draft) return;
    this.past.push(this.draft);
    this.settle();
    this.show(draft);
  }

  private show(draft: Draft): void {
    this.draft = draft;
    this.emit("changed");
  }
}

export function alike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
