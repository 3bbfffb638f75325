import type { View } from "../../generated/bomber";
import { Press } from "../../kit/stamps";
import type { Thumbnail } from "../contract";
import { box, INK } from "./art/brush";
import { paintScene, standingTiles, stillScene } from "./art/scene";
import { fitArena, paintScenery } from "./art/scenery";

const thumbnail: Thumbnail<View> = (context, view, { width, height }) => {
  const scene = stillScene(view);
  context.save();
  box(context, INK, [0, 0, width, height]);
  fitArena(context, width, height);
  paintScenery(context, view.theme, standingTiles(scene));
  paintScene(new Press(context), scene);
  context.restore();
};

export default thumbnail;
