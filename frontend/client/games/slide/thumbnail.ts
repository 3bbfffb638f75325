import type { View } from "../../generated/slide";
import { Press } from "../../kit/stamps";
import type { Thumbnail } from "../contract";
import { BLOCK, centreOf, inCells, NIGHT, paintGoal, paintRink } from "./art";
import { paintProgress } from "./progress";

const thumbnail: Thumbnail<View> = (context, view, box) => {
  const { rink, at } = view;
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, box.width, box.height);
  if (rink === null || at === null) {
    paintProgress(context, view, box);
    return;
  }
  inCells(context, rink, box, () => {
    paintRink(context, rink);
    paintGoal(context, centreOf(rink, rink.goal));
    const { x, y } = centreOf(rink, at);
    new Press(context).stamp(BLOCK, x, y);
  });
};

export default thumbnail;
