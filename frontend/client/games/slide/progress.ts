/** A rival in a sprint race: their count, inside a track of the levels they have met. */
import type { View } from "../../generated/slide";
import { fillSquare, PALE, type Point, paintBlock, paintGoal, WALL } from "./art";

const SIDE = 7;
const LAP = 4 * (SIDE - 1);
let track: Path2D | undefined;

export function paintProgress(
  context: CanvasRenderingContext2D,
  view: View,
  { width, height }: { width: number; height: number },
): void {
  const size = Math.min(width, height) * 0.96;
  const lap = view.stars.slice(view.stars.length - (view.stars.length % LAP));
  context.save();
  context.translate((width - size) / 2, (height - size) / 2);
  context.save();
  context.scale(size / SIDE, size / SIDE);
  track ??= traceTrack();
  context.fillStyle = "#16264a";
  context.fill(track);
  lap.forEach((stars, step) => {
    context.fillStyle = WALL;
    if (stars) paintGoal(context, onTrack(step));
    else fillSquare(context, onTrack(step), 0.3, 0.1);
  });
  paintBlock(context, onTrack(lap.length), { x: 1.2, y: 1.2 });
  context.restore();

  const captioned = size >= 100;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = PALE;
  context.font = `900 ${size * (captioned ? 0.34 : 0.44)}px system-ui, sans-serif`;
  context.fillText(String(view.score), size / 2, size * (captioned ? 0.47 : 0.53));
  if (captioned) {
    context.fillStyle = "#9db4dc";
    context.font = `800 ${size * 0.075}px system-ui, sans-serif`;
    context.fillText("SOLVED", size / 2, size * 0.68);
  }
  context.restore();
}

function traceTrack(): Path2D {
  const squares = new Path2D();
  for (let step = 0; step < LAP; step++) {
    const { x, y } = onTrack(step);
    squares.roundRect(x - 0.45, y - 0.45, 0.9, 0.9, 0.2);
  }
  return squares;
}

/** The track runs anticlockwise round the edge, from the bottom left. */
function onTrack(step: number): Point {
  const [side, along] = [Math.floor(step / (SIDE - 1)), (step % (SIDE - 1)) + 0.5];
  const far = SIDE - 0.5;
  if (side === 0) return { x: along, y: far };
  if (side === 1) return { x: far, y: SIDE - along };
  return side === 2 ? { x: SIDE - along, y: 0.5 } : { x: 0.5, y: along };
}
