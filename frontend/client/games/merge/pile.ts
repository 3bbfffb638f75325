/**
 * The board as it is shown. It trails the server's by the steps that are still to be played, and
 * leads it by the player's own moves, which sit on top of their columns until they have landed.
 */
import type { Absorbed, Landed, Move, View } from "../../generated/merge";
import { UNKNOWN } from "./palette";

/** An object, so that a block can be followed from the hand to wherever it ends. */
export interface Block {
  number: number;
}

export type Column = (Block | null)[];

interface Flight {
  readonly column: number;
  readonly loose: boolean;
  readonly block: Block;
  answered: boolean;
}

export class Pile {
  loose: Block = { number: UNKNOWN };
  next: Block = { number: UNKNOWN };
  coming: Column = [];
  private landed: Column[] = [];
  private flights: Flight[] = [];

  constructor(view: View) {
    this.correct(view);
    this.deal(view);
  }

  /** How many moves have been made and have yet to land. */
  get inFlight(): number {
    return this.flights.length;
  }

  /** Each column from the floor to its top block, with moves in flight where they are bound. */
  get columns(): Column[] {
    const columns = this.landed.map((column) => [...column]);
    for (const { block, column, loose } of this.flights) {
      if (loose || takeOut(columns, block)) trimmed(columns[column] ?? []).push(block);
    }
    return columns.map(trimmed);
  }

  topOf(column: number): Block | null {
    return this.columns[column]?.at(-1) ?? null;
  }

  launch({ column, source }: Pick<Move, "column" | "source">): void {
    const block = source === null ? this.loose : (this.topOf(source) ?? { number: UNKNOWN });
    if (source === null) [this.loose, this.next] = [this.next, { number: UNKNOWN }];
    this.flights.push({ column, block, loose: source === null, answered: false });
  }

  /** The server took the oldest `count` moves, and `view` shows the hand after them. */
  answer(count: number, view: View): void {
    for (const flight of this.unanswered().slice(0, count)) flight.answered = true;
    this.deal(view);
  }

  /** The server refused the oldest move. */
  recall(view: View): void {
    const [refused] = this.unanswered();
    this.flights = this.flights.filter((flight) => flight !== refused);
    if (refused?.loose) [this.loose, this.next] = [refused.block, this.loose];
    this.deal(view);
  }

  land({ column, source, number }: Landed): Block {
    const flown = this.flights.shift()?.block;
    const from = source === null ? [] : (this.landed[source] ?? []);
    const block = from.pop() ?? flown ?? { number };
    trimmed(from);
    block.number = number;
    this.landed[column]?.push(block);
    return block;
  }

  blockAt(column: number, row: number): Block | null {
    return this.landed[column]?.[row] ?? null;
  }

  /** Returns the blocks that were absorbed. */
  absorb({ cells }: Absorbed): Block[] {
    return cells.flatMap(([column, row]) => this.landed[column]?.splice(row, 1, null)[0] ?? []);
  }

  /** Returns whether any block has to fall. */
  settle(columns: number[]): boolean {
    const holed = columns.filter((column) => trimmed(this.landed[column] ?? []).includes(null));
    for (const column of holed) this.landed[column] = this.landed[column]?.filter(Boolean) ?? [];
    return holed.length > 0;
  }

  clear(rows: number[]): void {
    this.landed = this.landed.map((column) =>
      trimmed(column.filter((_, row) => !rows.includes(row))),
    );
  }

  rise(numbers: number[]): void {
    const row = matching(this.coming, numbers);
    this.landed = this.landed.map((column, x) => trimmed([row[x] ?? null, ...column]));
    this.coming = [];
  }

  /** Makes the landed blocks agree with a view, keeping those that already do. */
  correct(view: View): void {
    this.landed = view.columns.map((numbers, x) => matching(this.landed[x] ?? [], numbers));
    this.coming = matching(this.coming, view.coming);
  }

  private unanswered(): Flight[] {
    return this.flights.filter((flight) => !flight.answered);
  }

  private deal(view: View): void {
    const dropped = this.unanswered().flatMap((flight) => (flight.loose ? flight.block : []));
    for (const [place, block] of [...dropped, this.loose, this.next].entries()) {
      block.number = [view.loose, view.next][place] ?? UNKNOWN;
    }
  }
}

function matching(blocks: Column, numbers: number[]): Column {
  return numbers.map((number, place) => {
    const block = blocks[place];
    if (block?.number === number) return block;
    return number ? { number } : null;
  });
}

function trimmed(column: Column): Column {
  while (column.at(-1) === null) column.pop();
  return column;
}

function takeOut(columns: Column[], block: Block): boolean {
  const home = columns.find((column) => column.includes(block));
  home?.splice(home.indexOf(block), 1, null);
  return home !== undefined;
}
