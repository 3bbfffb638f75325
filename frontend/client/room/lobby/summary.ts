import { coverOf } from "../../games/covers";
import type { Mode, PartyInfo, RoomState } from "../../generated/protocol";
import { type Child, element } from "../../kit/dom";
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

/** A party's games in order. `tool` gives what goes at the end of a game's line. */
export function roundList(
  { rounds, done }: PartyInfo,
  playing: boolean,
  tool?: (game: string) => Child,
): HTMLElement {
  const round = (game: string, index: number) =>
    element(
      "li",
      { "aria-current": index === done && "step", "data-done": index < done },
      cover(game),
      element("span", {}, titleOf(game)),
      index < done && element("span", { class: "badge" }, "Played"),
      index === done && element("span", { class: "badge accent" }, playing ? "Now" : "Next"),
      tool?.(game),
    );
  return element("ol", { class: "rounds plain-list", "data-key": "rounds" }, ...rounds.map(round));
}
