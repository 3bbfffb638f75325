/** Commands that change the whole grid: its size, flips, pasted text and the generator. */
import type { Blueprint, Canvas } from "../generated/blueprint";
import type { Draft } from "../generated/editor";
import { element } from "../kit/dom";
import { ask } from "./api";
import { prompt } from "./dialogs";
import { cellsOf, flippedAcross, painted, resized, sizeOf } from "./grid";
import { stepper } from "./numbers";
import { onCommand, part } from "./page";
import type { Work } from "./work";

const FIRST_PAR = 8;

export function offerReshaping(work: Work, blueprint: Blueprint, canvas: Canvas, empty: string) {
  onCommand("flip-across", () => work.set({ grid: flippedAcross(work.grid) }));
  onCommand("flip-down", () => work.set({ grid: work.grid.toReversed() }));
  onCommand("clear", () => work.set({ grid: painted(work.grid, cellsOf(work.grid), empty) }));
  offerSizes(work, canvas, empty);
  offerText(work, canvas);
  if (blueprint.generates_par) offerGenerator(work, blueprint.generates_par);
}

function offerSizes(work: Work, { smallest, largest, square }: Canvas, empty: string): void {
  for (const axis of square ? ([0] as const) : ([0, 1] as const)) {
    if (smallest[axis] === largest[axis]) continue;
    const label = square ? "Size" : axis ? "Height" : "Width";
    const control = stepper(label, smallest[axis], largest[axis], (length) => {
      const size = square ? ([length, length] as [number, number]) : sizeOf(work.grid);
      size[axis] = length;
      work.set({ grid: resized(work.grid, ...size, empty) });
    });
    const show = () => control.show(sizeOf(work.grid)[axis]);
    work.on("changed", show);
    show();
    const caption = element("span", { class: "small muted", "aria-hidden": "true" }, label);
    part("[data-sizes]").append(element("div", { class: "chips" }, caption, control.element));
  }
}

function offerText(work: Work, { tiles }: Canvas): void {
  onCommand("paste", () => {
    const attributes = { class: "grid-text", rows: 12, spellcheck: "false", wrap: "off" };
    const text = element("textarea", { ...attributes, "aria-label": "Grid" }, work.grid.join("\n"));
    prompt({
      title: "The grid as text",
      words: `Type or paste rows of ${tiles.map((tile) => `${tile.symbol} (${tile.name})`).join(", ")}.`,
      field: text,
      verb: "Use this grid",
      run: async () => work.set(await ask<Draft["content"]>("../paste/", { text: text.value })),
    });
  });
}

function offerGenerator(work: Work, [least, most]: [number, number]): void {
  let par = Math.min(Math.max(FIRST_PAR, least), most);
  const control = stepper("Par", least, most, (chosen) => {
    par = chosen;
    control.show(par);
  });
  control.show(par);
  onCommand("generate", () =>
    prompt({
      title: "Generate a level",
      words: `Choose its par, from ${least} to ${most} moves. Undo brings your grid back.`,
      field: control.element,
      verb: "Generate",
      run: async () => work.set(await ask<Draft["content"]>("../generate/", { par })),
    }),
  );
}
