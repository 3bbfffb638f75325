/** A rival in a sprint race: their count, inside a track of the levels they have met. */
import type { View } from "../../generated/slide";
import { Press, Stamp, stampSet } from "../../kit/stamps";
import { BLOCK, fillSquare, PALE, type Point, paintGoal, WALL } from "./art";

const SIDE = 7;
const LAP = 4 * (SIDE - 1);
/** In pixels. */
const CAPTIONED_FROM = 100;
const GOAL = new Stamp({ x: 0.75, y: 0.75 }, (blank) => paintGoal(blank, { x: 0, y: 0 }));
const TRACK = new Stamp({ x: SIDE / 2, y: SIDE / 2 }, (blank) => {
  blank.translate(-SIDE / 2, -SIDE / 2);
  paintTrack(blank);
});
const countOf = stampSet(
  (count: string) =>
    new Stamp({ x: SIDE / 2, y: SIDE / 3 }, (blank) => write(blank, count, PALE, 900, 44, 3)),
);

export function paintProgress(
  context: CanvasRenderingContext2D,
  view: View,
  { width, height }: { width: number; height: number },
): void {
  const size = Math.min(width, height) * 0.96;
  const lap = view.stars.slice(view.stars.length - (view.stars.length % LAP));
  context.save();
  context.translate((width - size) / 2, (height - size) / 2);
  context.scale(size / SIDE, size / SIDE);
  const press = new Press(context);
  // A stamp the size of the whole board would take tens of megabytes.
  if (size >= CAPTIONED_FROM) paintTrack(context);
  else press.stamp(TRACK, SIDE / 2, SIDE / 2);
  context.fillStyle = WALL;
  lap.forEach((stars, step) => {
    const place = onTrack(step);
    if (stars) press.stamp(GOAL, place.x, place.y);
    else fillSquare(context, place, 0.3, 0.1);
  });
  const runner = onTrack(lap.length);
  press.stamp(BLOCK, runner.x, runner.y, 1.2);
  context.translate(SIDE / 2, SIDE / 2);
  const count = String(view.score);
  if (size >= CAPTIONED_FROM) {
    write(context, count, PALE, 900, 34, -3);
    write(context, "SOLVED", "#9db4dc", 800, 7.5, 18);
  } else {
    // Writing on a canvas that is in the page makes the browser work out its styles there and then.
    press.stamp(countOf(count), 0, 0);
  }
  context.restore();
}

/** `size` and `drop` are in hundredths of the track's side. */
function write(
  context: CanvasRenderingContext2D,
  text: string,
  colour: string,
  weight: number,
  size: number,
  drop: number,
): void {
  context.save();
  context.scale(SIDE / 100, SIDE / 100);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.font = `${weight} ${size}px system-ui, sans-serif`;
  context.fillText(text, 0, drop);
  context.restore();
}

function paintTrack(context: CanvasRenderingContext2D): void {
  context.fillStyle = "#16264a";
  for (let step = 0; step < LAP; step++) fillSquare(context, onTrack(step), 0.9, 0.2);
}

/** The track runs anticlockwise round the edge, from the bottom left. */
function onTrack(step: number): Point {
  const [side, along] = [Math.floor(step / (SIDE - 1)), (step % (SIDE - 1)) + 0.5];
  const far = SIDE - 0.5;
  if (side === 0) return { x: along, y: far };
  if (side === 1) return { x: far, y: SIDE - along };
  return side === 2 ? { x: SIDE - along, y: 0.5 } : { x: 0.5, y: along };
}
