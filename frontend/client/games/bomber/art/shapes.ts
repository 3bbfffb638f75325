/** Outlines in a box from -12 to 12, shared by the canvas and the page. */
import type { View } from "../../../generated/bomber";

export interface Look {
  readonly name: string;
  readonly outline: string;
  readonly colour: string;
}

const BODIES = [
  ["circle", "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z"],
  ["square", "M-6-9H6Q9-9 9-6V6Q9 9 6 9H-6Q-9 9-9 6V-6Q-9-9-6-9Z"],
  ["triangle", "M-2-10.5Q0-13.5 2-10.5L11 6Q12.5 9 9 9H-9Q-12.5 9-11 6Z"],
  ["star", "M0-12 4-5.5 11.5-3.5 6.7 2.6 7.3 10.3 0 7.3-7.3 10.3-6.7 2.6-11.5-3.5-4-5.5Z"],
  [
    "diamond",
    "M-1.5-11Q0-12.5 1.5-11L11-1.5Q12.5 0 11 1.5L1.5 11Q0 12.5-1.5 11L-11 1.5Q-12.5 0-11-1.5Z",
  ],
  ["heart", "M0-6C3-13 11.5-10 11.5-3C11.5 3 4 8 0 11C-4 8-11.5 3-11.5-3C-11.5-10-3-13 0-6Z"],
  ["cat", "M-10-11-4-6.5H4L10-11V2Q10 10 0 10Q-10 10-10 2Z"],
  ["cross", "M-5-11H5V-5H11V5H5V11H-5V5H-11V-5H-5Z"],
] as const;

const COLOURS = [
  "#4de3ff",
  "#ff7ac8",
  "#9cf25b",
  "#ffe14d",
  "#b79bff",
  "#ffa45c",
  "#f4f1ff",
  "#3fe0ae",
] as const;

/** By player, and then by colour. */
const LOOKS = BODIES.map(([name, outline]) => COLOURS.map((colour) => ({ name, outline, colour })));

/** Each player has a shape of their own. Teammates share a colour. */
export function lookOf(view: View, player: number): Look {
  const colour = view.contest === "rounds" ? (view.sides[player] ?? 0) : player;
  return LOOKS[player % BODIES.length]?.[colour % COLOURS.length] as Look;
}

/** Power-ups, by their tile. */
export const ICONS = {
  b: {
    name: "Bombs",
    colour: "#5aa9ff",
    outline:
      "M-10 3a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM0-3 4 1 7-2 3-6ZM8-12l1 3 3 1-3 1-1 3-1-3-3-1 3-1Z",
  },
  r: {
    name: "Range",
    colour: "#ff9838",
    outline: "M1-11C1-5 8-3 8 3A8 8 0 0 1-8 3C-8 0-6.5-2-5-4C-4.5-2-3.5-1-2.5-1C-4-5-2-9 1-11Z",
  },
  s: { name: "Speed", colour: "#ffe14d", outline: "M4-11-8 2H-1L-4 11 8-3H1Z" },
  k: {
    name: "Kick",
    colour: "#6ef0a0",
    outline: "M-8-10H1V-2L7 0Q10.5 1.5 10.5 5V9H-1V7H-3V9H-9Z",
  },
} as const satisfies Record<string, Look>;

export type PowerUp = keyof typeof ICONS;

const POWER_UPS = new Set(Object.keys(ICONS));

export function isPowerUp(tile: string): tile is PowerUp {
  return POWER_UPS.has(tile);
}

const paths = new Map<string, Path2D>();

export function pathOf({ outline }: Pick<Look, "outline">): Path2D {
  if (!paths.has(outline)) paths.set(outline, new Path2D(outline));
  return paths.get(outline) as Path2D;
}

/** A look as an element of the page. */
export function picture({ outline, colour }: Look): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const path = svg.appendChild(document.createElementNS(namespace, "path"));
  svg.setAttribute("viewBox", "-12 -12 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("fill", colour);
  path.setAttribute("d", outline);
  return svg;
}
