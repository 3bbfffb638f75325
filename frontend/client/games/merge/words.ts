/** The board in words, for captions and for screen readers. */
import type { GameEvent, Target, View } from "../../generated/merge";
import { counted } from "../../room/format";

const ENDINGS = {
  won: "Level complete",
  danger: "Game over",
  moves: "Out of moves",
  stopped: "Finished",
} as const;

export function endingText({ ending }: View): string {
  return ending ? ENDINGS[ending] : "";
}

export function targetText({ goal, amount, reached }: Target): [label: string, value: string] {
  if (goal === "number") return ["Make", String(amount)];
  if (goal === "points") return ["Target", String(amount)];
  return ["Rows", `${Math.min(reached, amount)}/${amount}`];
}

export function describeMove(events: readonly GameEvent[], view: View): string {
  const steps = events.flatMap((event) => {
    if (event.kind === "land") return `${event.number} to column ${event.column + 1}`;
    if (event.kind === "absorb") return `made ${event.number}`;
    if (event.kind === "clear") return `cleared ${counted(event.rows.length, "row")}`;
    return event.kind === "rise" ? "a row rose" : [];
  });
  const outlook = view.over ? "" : ` ${describeDangers(view)}Now ${view.loose}, then ${view.next}.`;
  return `${steps.join(", ")}. Score ${view.score}.${outlook}`;
}

function describeDangers({ columns, danger_row }: View): string {
  return columns
    .map(({ length }, column) => (length < danger_row ? "" : `Column ${column + 1} is full. `))
    .join("");
}

export function describeBoard({ columns }: View): string {
  const parts = columns.map((numbers, column) => {
    const blocks = numbers.map((number) => number || "gap").join(" ");
    return `Column ${column + 1}: ${blocks || "empty"}.`;
  });
  return `From the floor up. ${parts.join(" ")}`;
}
