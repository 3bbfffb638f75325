/**
 * The board as the player should see it now: the last view, with unanswered drops on top.
 *
 * The view's tables settle the oldest of those drops exactly. They say nothing of the later ones,
 * which are drawn where they were put; each answer then settles one more.
 */
import type { Cleared, Piece, Place, View } from "../../generated/puzzle";
import { EMPTY, type Region, type Spot, slotOf, spotsIn, spotsUnder } from "./pieces";

export class Forecast {
  readonly grid: string[][];
  readonly hand: (Piece | null)[];
  readonly nextHand: readonly Piece[];
  /** What the oldest unanswered drop is going to clear. */
  readonly clearing: Cleared | null = null;

  constructor(
    readonly view: View,
    private readonly pending: readonly Place[],
  ) {
    this.grid = view.grid.map((row) => [...row]);
    for (const move of pending) {
      const piece = this.pieceNumbered(move.piece);
      if (!piece) continue;
      this.paint(spotsUnder(piece, move), piece.colour);
      if (move !== pending[0]) continue;
      this.clearing = this.listedClearing(piece, move);
      this.paint(this.regionsOf(this.clearing).flatMap(spotsIn), EMPTY);
    }
    const unplayed = (piece: Piece | null) =>
      pending.some((move) => move.piece === piece?.number) ? null : piece;
    const spent = !view.hand.some(unplayed);
    this.hand = (spent ? view.next_hand : view.hand).map(unplayed);
    this.nextHand = spent ? [] : view.next_hand;
  }

  get size(): number {
    return this.grid.length;
  }

  pieceNumbered(number: number): Piece | undefined {
    const dealt = [...this.view.hand, ...this.view.next_hand];
    return dealt.find((piece) => piece?.number === number) ?? undefined;
  }

  /** Until the tables catch up, a piece is taken to fit wherever the picture has room for it. */
  fits(piece: Piece, at: Spot): boolean {
    if (this.pending.length) return this.under(piece, at).every((symbol) => symbol === EMPTY);
    const columns = this.view.fits[slotOf(piece)]?.[at.row] ?? 0;
    return at.column >= 0 && at.column < this.size && hasBit(columns, at.column);
  }

  /** Blocks in the way may be about to clear, so then the server decides and no move is lost. */
  isWorthSending(piece: Piece, at: Spot): boolean {
    if (this.pending.length <= 1) return this.fits(piece, at);
    return !this.under(piece, at).includes(undefined);
  }

  wouldClear(piece: Piece, at: Spot): Region[] {
    if (this.pending.length || !this.fits(piece, at)) return [];
    return this.regionsOf(this.listedClearing(piece, at));
  }

  fitsNowhere(piece: Piece): boolean {
    const listed = this.view.hand[slotOf(piece)]?.number === piece.number;
    return listed && !this.clearing && !this.view.fits[slotOf(piece)]?.some(Boolean);
  }

  regionsOf(cleared: Cleared | null): Region[] {
    return this.view.regions.filter((_, index) => hasBit(cleared?.regions ?? 0, index));
  }

  private listedClearing(piece: Piece, at: Spot): Cleared | null {
    const anchor = at.row * this.size + at.column;
    const listed = this.view.clears[slotOf(piece)]?.find(([place]) => place === anchor);
    if (!listed) return null;
    const [, regions, worth] = listed;
    return { kind: "cleared", piece: piece.number, regions, worth, streak: this.view.streak + 1 };
  }

  private under(piece: Piece, at: Spot): (string | undefined)[] {
    return spotsUnder(piece, at).map(({ column, row }) => this.grid[row]?.[column]);
  }

  private paint(spots: Spot[], symbol: string): void {
    for (const { column, row } of spots) this.grid[row]?.splice(column, 1, symbol);
  }
}

function hasBit(bits: number, index: number): boolean {
  return ((bits >> index) & 1) === 1;
}
