import type { View } from "../../generated/merge";
import type { Thumbnail } from "../contract";
import { meterShare } from "./gauge";
import { COLUMNS, ROWS } from "./layout";
import { colourOf, INK, numeralFont, SKY } from "./palette";

/** These two are in cells. */
const MARGIN = 0.25;
const METER = 0.55;
/** Below this many pixels to a cell, numerals and rounded corners are only noise. */
const LEGIBLE = 9;

const thumbnail: Thumbnail<View> = (context, view, { width, height, moving }) => {
  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, SKY.top);
  sky.addColorStop(1, SKY.bottom);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);

  const cell = Math.min(width / (COLUMNS + 2 * MARGIN), height / (ROWS + METER + 2 * MARGIN));
  const left = (width - COLUMNS * cell) / 2;
  const floor = (height + (ROWS - METER) * cell) / 2;
  /** `y` counts cells up from the floor to the box's top. */
  const boxOn =
    (context: CanvasRenderingContext2D) =>
    (colour: string, x: number, y: number, across: number, down: number) => {
      context.fillStyle = colour;
      const place = [left + x * cell, floor - y * cell, across * cell, down * cell] as const;
      if (cell < LEGIBLE) {
        context.fillRect(...place);
        return;
      }
      context.beginPath();
      context.roundRect(...place, cell * 0.16);
      context.fill();
    };
  const box = boxOn(context);

  box("#2b1068", -0.08, ROWS + 0.08, COLUMNS + 0.16, ROWS + METER + 0.16);
  box("#ff3b5c", 0, view.danger_row + 0.56, COLUMNS, 0.12);
  if (cell >= LEGIBLE) context.font = numeralFont(cell * 0.68);
  context.textAlign = "center";
  for (const [x, numbers] of view.columns.entries()) {
    for (const [y, number] of numbers.entries()) {
      if (!number) continue;
      box(view.ending === "danger" ? "#8d86a3" : colourOf(number), x + 0.04, y + 0.96, 0.92, 0.92);
      if (cell < LEGIBLE) continue;
      for (const groove of [0.29, 0.52, 0.75]) box("#0002", x + 0.04, y + groove, 0.92, 0.04);
      context.fillStyle = INK;
      context.fillText(
        String(number),
        left + (x + 0.5) * cell,
        floor - (y + 0.26) * cell,
        cell * 0.8,
      );
    }
  }
  const meterColour = view.threats.length ? "#ff3b5c" : "#ffdf2b";
  const millisToAPixel = view.meter_size / view.meter.rate / (COLUMNS * cell);
  moving(
    (over, time) =>
      boxOn(over)(meterColour, 0, -0.18, COLUMNS * meterShare(view, time), METER - 0.25),
    millisToAPixel,
  );
};

export default thumbnail;
