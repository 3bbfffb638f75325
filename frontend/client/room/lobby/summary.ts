import { coverOf } from "../../games/covers";
import type { Mode, RoomState } from "../../generated/protocol";
import { element } from "../../kit/dom";
import { titleOf } from "../catalogue";
import { clockText } from "../format";

export function cover(game: string): HTMLElement {
  return element("img", { class: "cover", src: coverOf(game), alt: "" });
}

export function summary({ choice, level }: RoomState, mode: Mode): HTMLElement {
  const facts = [mode.name, level?.name, clockText(choice.limit ?? mode.limit)];
  return element(
    "div",
    { class: "game-summary", "data-key": "summary", "data-choice": `${choice.game} ${mode.id}` },
    cover(choice.game),
    element(
      "div",
      {},
      element("h3", {}, titleOf(choice.game)),
      element(
        "p",
        { class: "row" },
        ...facts.map((fact) => fact && element("span", { class: "badge" }, fact)),
      ),
      element("p", { class: "muted" }, mode.summary),
    ),
  );
}
