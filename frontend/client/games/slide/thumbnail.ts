import type { View } from "../../generated/slide";
import type { Thumbnail } from "../contract";
import { centreOf, inCells, NIGHT, paintBlock, paintGoal, paintRink } from "./art";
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
    paintBlock(context, centreOf(rink, at));
  });
};

export default thumbnail;
