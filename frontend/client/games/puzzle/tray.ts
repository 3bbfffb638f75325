/** The loose pieces. Each glides to where it belongs: the preview, the tray or the player's grip. */
import type { Color } from "three";
import type { Piece } from "../../generated/puzzle";
import { approach, progress } from "../../kit/easing";
import { prefersStillness } from "../../kit/preferences";
import type { Aim } from "./aim";
import { type Brushes, blend } from "./brushes";
import type { Forecast } from "./forecast";
import type { Layout, Pose } from "./layout";
import { colourOf, extentOf, slotOf } from "./pieces";

const RED = "#ff1414";
const DIM = "#3d2d66";
const HOLLOW = "#1d0a47";
const WOBBLE_MILLIS = 420;
/** Half-lives of the gap to a piece's place, in milliseconds. */
const FOLLOW = 14;
const GLIDE = 45;
const FRAME_MILLIS = 16;
/** A held piece is a little small, so that its landing place shows around it. */
const HELD_SCALE = 0.86;

export class Tray {
  private poses = new Map<number, Pose>();
  private wobble = { piece: -1, start: Number.NEGATIVE_INFINITY };
  private lastFrame: number | null = null;
  private animated = false;

  /** The next frame shows every piece in its place at once. */
  reset(): void {
    this.poses.clear();
    this.animated = false;
  }

  /** Shakes a piece, which then goes from `pose` to wherever it belongs. */
  reject(piece: Piece, pose: Pose): void {
    this.poses.set(piece.number, pose);
    if (!prefersStillness()) this.wobble = { piece: piece.number, start: performance.now() };
  }

  /** Returns whether anything still moves. */
  draw(brushes: Brushes, layout: Layout, instant: number, forecast: Forecast, aim: Aim | null) {
    const elapsed = this.lastFrame === null ? FRAME_MILLIS : instant - this.lastFrame;
    const before = this.poses;
    const glides = this.animated && !prefersStillness();
    const wobbled = progress(instant, this.wobble.start, WOBBLE_MILLIS);
    let moving = wobbled < 1;
    this.poses = new Map();
    for (const piece of [...forecast.hand, ...forecast.nextHand]) {
      if (!piece) continue;
      const held = aim?.piece.number === piece.number ? aim : null;
      const waiting = forecast.nextHand.includes(piece);
      const home = (waiting ? layout.inNext : layout.inTray).call(layout, piece, slotOf(piece));
      const target = held ? { ...held.centre, scale: layout.cell * HELD_SCALE } : home;
      const from = before.get(piece.number) ?? { ...home, scale: 0 };
      const pose = glides ? glide(from, target, elapsed, held ? FOLLOW : GLIDE) : target;
      this.poses.set(piece.number, pose);
      moving ||= pose !== target;

      const shaken = piece.number === this.wobble.piece ? 1 - wobbled : 0;
      const blocked = held?.verdict === "blocked";
      const own = blend(colourOf(piece.colour), DIM, forecast.fitsNowhere(piece) ? 0.9 : 0);
      drawPiece(brushes, piece, pose, {
        colour: blend(own, RED, blocked ? 0.96 : shaken),
        lift: held || shaken ? 2 : 0,
        // The tilt says what the red says, to those who cannot tell red from orange.
        turn: (blocked ? 0.09 : 0) + 0.2 * shaken * Math.sin(wobbled * 6 * Math.PI),
      });
    }
    this.animated = true;
    this.lastFrame = moving ? instant : null;
    return moving;
  }
}

/** Returns `to` itself on arrival. */
function glide(from: Pose, to: Pose, elapsed: number, halfLife: number): Pose {
  const [x, y, scale] = (["x", "y", "scale"] as const).map((part) =>
    approach(from[part], to[part], elapsed, halfLife),
  ) as [number, number, number];
  return Math.hypot(x - to.x, y - to.y, scale - to.scale) < 0.004 ? to : { x, y, scale };
}

function blocksOf(piece: Piece, pose: Pose, turn = 0) {
  const { width, height } = extentOf(piece);
  const [cos, sin] = [Math.cos(turn) * pose.scale, Math.sin(turn) * pose.scale];
  return piece.cells.map(([column, row]) => {
    const [right, up] = [column - (width - 1) / 2, (height - 1) / 2 - row];
    const [x, y] = [pose.x + right * cos - up * sin, pose.y + right * sin + up * cos];
    return { x, y, width: pose.scale, height: pose.scale, depth: pose.scale };
  });
}

function drawPiece(
  brushes: Brushes,
  piece: Piece,
  pose: Pose,
  { colour, lift, turn }: { colour: Color; lift: number; turn: number },
): void {
  const drop = pose.scale * (0.16 + lift * 0.03);
  for (const { x, y, width, height, depth } of blocksOf(piece, pose, turn)) {
    brushes.shadows.add({ x, y: y - drop, z: lift - 0.4, width, height, turn, colour: "#000" });
    brushes.blocks.add({ x, y, z: lift, width, height, depth, turn, colour });
  }
}

/** What is dragged is a copy: the piece's outline stays in the tray until it is played. */
export function drawHollow(brushes: Brushes, layout: Layout, piece: Piece): void {
  for (const block of blocksOf(piece, layout.inTray(piece, slotOf(piece))))
    brushes.wells.add({ ...block, z: -0.6, colour: HOLLOW });
}
