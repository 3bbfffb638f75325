import type { View } from "../../generated/puzzle";
import { Press, Stamp } from "../../kit/stamps";
import type { Thumbnail } from "../contract";
import { colourOf, EMPTY, extentOf, HAND, isShaded, slotOf, spotsIn } from "./pieces";

/** A box with this much height to its width has room for the hand under the board. */
const TALL = 1.25;
/** In pixels. Rounding a smaller tile would not show, and costs several times as much. */
const FINEST_CORNER = 7;
/** A view keeps its regions for the whole match. */
const emptyBoards = new WeakMap<View["regions"], { side: number; stamp: Stamp }>();

const thumbnail: Thumbnail<View> = (context, view, { width, height }) => {
  context.fillStyle = "#3b1280";
  context.fillRect(0, 0, width, height);
  const size = view.grid.length;
  const withHand = height >= width * TALL;
  const side = Math.min(width, height) * 0.94;
  const cell = side / size;
  const left = (width - side) / 2;
  const top = (height - side * (withHand ? TALL : 1)) / 2;
  new Press(context).stamp(emptyBoard(view, side), left + side / 2, top + side / 2);
  view.grid.forEach((symbols, row) => {
    for (let column = 0; column < size; column++) {
      const symbol = symbols.charAt(column);
      if (symbol === EMPTY) continue;
      paintBlock(context, left + column * cell, top + row * cell, cell, colourOf(symbol));
    }
  });
  for (const piece of withHand ? view.hand : []) {
    if (!piece) continue;
    const extent = extentOf(piece);
    const small = side * 0.047;
    const x = left + (side * (slotOf(piece) + 0.5)) / HAND - (extent.width * small) / 2;
    const y = top + side * 1.14 - (extent.height * small) / 2;
    for (const [column, row] of piece.cells) {
      paintBlock(context, x + column * small, y + row * small, small, colourOf(piece.colour));
    }
  }
};

function emptyBoard(view: View, side: number): Stamp {
  const known = emptyBoards.get(view.regions);
  if (known?.side === side) return known.stamp;
  const stamp = new Stamp({ x: side / 2, y: side / 2 }, (blank) => paintWells(blank, view, side));
  emptyBoards.set(view.regions, { side, stamp });
  return stamp;
}

function paintWells(context: CanvasRenderingContext2D, view: View, side: number): void {
  const size = view.grid.length;
  const cell = side / size;
  for (const spot of spotsIn([0, 0, size, size])) {
    const [x, y] = [spot.column * cell - side / 2, spot.row * cell - side / 2];
    paintTile(context, x, y, cell, isShaded(view, spot) ? "#170838" : "#27105a");
  }
}

function paintTile(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  side: number,
  colour: string,
): void {
  context.fillStyle = colour;
  const [left, top, inner] = [x + side * 0.04, y + side * 0.04, side * 0.92];
  if (side < FINEST_CORNER) {
    context.fillRect(left, top, inner, inner);
    return;
  }
  context.beginPath();
  context.roundRect(left, top, inner, inner, side * 0.18);
  context.fill();
}

const paintBlock: typeof paintTile = (context, x, y, side, colour) => {
  paintTile(context, x, y, side, colour);
  if (side < 10) return;
  paintTile(context, x + side * 0.14, y + side * 0.1, side * 0.72, "#ffffff30");
  paintTile(context, x + side * 0.2, y + side * 0.16, side * 0.18, "#ffffffb0");
};

export default thumbnail;
