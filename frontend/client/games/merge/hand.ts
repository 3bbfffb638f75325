/** Turns drags, taps and keys into moves, and knows what is held and where it is aimed. */
import type { Move } from "../../generated/merge";
import { announce } from "../../kit/dom";
import { clamp } from "../../kit/easing";
import { DIRECTION_KEYS } from "../../kit/keys";
import type { DragHandlers, Point, Pointing } from "../../three/drag";
import { COLUMNS, columnAt, LOOSE, ROWS } from "./layout";
import type { Block, Pile } from "./pile";
import { sounds } from "./sounds";

export interface Grip {
  readonly block: Block;
  /** The column that it tops, or null for the loose block. */
  readonly source: number | null;
}

/** What a press does if it turns out to be a tap. */
type Press = "select" | "place" | "put back";

export interface HandOptions {
  /** Null while input does not count. */
  pile(): Pile | null;
  play(move: Move): void;
  changed(): void;
}

/** These three are in cells. */
const TOP_BLOCK_REACH = 0.3;
const LOOSE_REACH = 1;
const ABOVE_FINGER = 0.9;

export class Hand implements DragHandlers<Press> {
  grip: Grip | null = null;
  /** Where a pointer is carrying the held block. */
  carriedTo: Point | null = null;
  /** The column that a drop would go to. */
  aim: number | null = null;
  byKeyboard = false;

  constructor(private readonly options: HandOptions) {}

  pick(at: Pointing): Press | null {
    const pile = this.options.pile();
    if (!pile) return null;
    this.byKeyboard = false;
    if (this.grip) return isOn(this.grip, at) ? "put back" : "place";
    const column = columnAt(at);
    if (column === null || at.y < -TOP_BLOCK_REACH) return null;
    const grip = topBlockAt(pile, column, at) ?? { block: pile.loose, source: null };
    this.take(grip);
    if (isOn(grip, at)) return "select";
    // A press in the open is a short cut: it brings the loose block to that column.
    this.carry(at);
    return "place";
  }

  move(_press: Press, to: Pointing): void {
    if (this.grip) this.carry(to);
  }

  drop(_press: Press, at: Pointing): void {
    this.place(columnAt(at));
  }

  tap(press: Press | null, at: Pointing): void {
    if (press === "place") this.place(columnAt(at));
    else if (press === "select") this.point(null, null);
    else this.cancel();
  }

  hover(at: Pointing): void {
    const pile = this.options.pile();
    const column = columnAt(at);
    if (!pile) return;
    const selects = !this.grip && column !== null && topBlockAt(pile, column, at);
    const aim = selects || isOnLoose(at) ? null : column;
    if (aim === this.aim) return;
    this.byKeyboard = false;
    this.point(aim, null);
  }

  leave(): void {
    if (!this.byKeyboard && !this.carriedTo) this.point(null, null);
  }

  cancel(): void {
    this.grip = null;
    this.point(this.byKeyboard ? this.aim : null, null);
  }

  /** A chain, a clear or a landing may take the block away while it is held. */
  letGoIfGone(pile: Pile): void {
    const { grip } = this;
    if (grip && grip.source !== null && pile.topOf(grip.source) !== grip.block) this.cancel();
  }

  key(event: KeyboardEvent): boolean {
    const pile = this.options.pile();
    const digit = Number(/^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1]);
    const drops = digit || event.code === "Space" || event.code === "Enter";
    const direction = drops ? "down" : DIRECTION_KEYS[event.code];
    if (!pile || !direction) return false;
    const step = { left: -1, right: 1, up: 0, down: 0 }[direction];
    if (event.repeat && !step) return true;
    const column = digit ? digit - 1 : clamp((this.aim ?? 2) + step, 0, COLUMNS - 1);
    this.byKeyboard = true;
    this.point(column, null);
    if (step) {
      sounds.aim();
      announce(describeColumn(pile, column));
    } else if (direction === "up") {
      this.lift(pile, column);
    } else {
      this.grip ??= { block: pile.loose, source: null };
      this.place(column);
    }
    return true;
  }

  private lift(pile: Pile, column: number): void {
    const block = pile.topOf(column);
    if (this.grip) this.cancel();
    else if (block) this.take({ block, source: column });
    else sounds.refuse();
  }

  private take(grip: Grip): void {
    this.grip = grip;
    sounds.select();
    announce(`Holding ${grip.block.number}`);
    this.options.changed();
  }

  private carry(at: Pointing): void {
    const edge = COLUMNS / 2;
    const y = at.y + (at.byTouch ? ABOVE_FINGER : 0);
    this.point(columnAt(at), { x: clamp(at.x, -edge, edge), y: clamp(y, 0.5, LOOSE.y) });
  }

  private point(aim: number | null, carriedTo: Point | null): void {
    [this.aim, this.carriedTo] = [aim, carriedTo];
    this.options.changed();
  }

  private place(column: number | null): void {
    const { grip } = this;
    if (!grip) return;
    const { source, block } = grip;
    this.cancel();
    if (column === null || column === source) sounds.refuse();
    else this.options.play({ column, source, number: source === null ? null : block.number });
  }
}

function isOn({ source }: Grip, at: Point): boolean {
  return source === null ? isOnLoose(at) : columnAt(at) === source;
}

function isOnLoose({ x, y }: Point): boolean {
  return y > ROWS && Math.abs(x - LOOSE.x) < LOOSE_REACH;
}

/** A press anywhere on a column's blocks means its top one. */
function topBlockAt(pile: Pile, column: number, { y }: Point): Grip | null {
  const blocks = pile.columns[column] ?? [];
  const block = blocks.at(-1);
  return block && y < blocks.length + TOP_BLOCK_REACH ? { block, source: column } : null;
}

function describeColumn(pile: Pile, column: number): string {
  const blocks = pile.columns[column] ?? [];
  const top = blocks.at(-1);
  return `Column ${column + 1}: ${top ? `${blocks.length} high, ${top.number} on top` : "empty"}`;
}
