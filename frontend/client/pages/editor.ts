import "../editor/editor.css";
import "../editor/controls.css";
import { Easel } from "../editor/easel";
import { part } from "../editor/page";
import { offerFiling, offerUndo, offerWords, showSaving } from "../editor/paperwork";
import { showPreview } from "../editor/preview";
import { Publisher } from "../editor/publisher";
import { offerReshaping } from "../editor/reshaping";
import { Saver } from "../editor/saver";
import { offerSetting, pointAtSetting } from "../editor/settings";
import { Toolbox } from "../editor/toolbox";
import { Work } from "../editor/work";
import type { Opening } from "../generated/editor";
import { pageData } from "../kit/dom";

const opening = pageData<Opening>("opening");
const { blueprint, desk } = opening;
const work = new Work(desk.draft);
const saver = new Saver(work, desk);

let easel: Easel | undefined;
if (blueprint.canvas) {
  const toolbox = new Toolbox(blueprint.canvas);
  easel = new Easel(work, toolbox, saver);
  offerReshaping(work, blueprint, blueprint.canvas, toolbox.empty.symbol);
}
for (const setting of blueprint.settings) offerSetting(setting, work, saver);

offerWords(work);
offerUndo(work);
offerFiling(work, saver, opening);
showSaving(work, saver);
new Publisher(work, saver, ({ setting, cells: [cell] }) => {
  if (cell) easel?.pointAt(cell);
  else if (setting) pointAtSetting(setting);
  else part("[data-checks]").scrollIntoView({ block: "center" });
});
void showPreview(opening, saver);
