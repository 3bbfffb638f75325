/** A festival yard at night: paving, stone pillars, crates of fireworks, and lanterns overhead. */
import type { View } from "../../../generated/bomber";
import { Press, Stamp, stampSet } from "../../../kit/stamps";
import { BLOCK, HEIGHT, placeOf, WALL, WIDTH } from "../arena";
import { at, box, type Context, HALF_CELL, INK, oval, pen } from "./brush";

type Shades = readonly [top: string, front: string, light: string];

interface Palette {
  floor: readonly [string, string];
  stone: Shades;
  crate: Shades;
  lantern: string;
}

/** Floors are dark and never red, so that a bomb's reach is the loudest thing on them. */
const PALETTES: Record<View["theme"], Palette> = {
  lantern: {
    floor: ["#24264f", "#292c59"],
    stone: ["#5f66a8", "#3c417a", "#7d85c9"],
    crate: ["#b9814a", "#7f5230", "#dca869"],
    lantern: "#ffb54d",
  },
  bamboo: {
    floor: ["#16352f", "#1a3d35"],
    stone: ["#4f8378", "#30574f", "#6fa598"],
    crate: ["#ada253", "#736a33", "#d2c878"],
    lantern: "#e4f57a",
  },
  harbour: {
    floor: ["#142f4d", "#183759"],
    stone: ["#4a7ba6", "#2d5276", "#6b9dc7"],
    crate: ["#b39572", "#78604a", "#d8bd98"],
    lantern: "#8fe6ff",
  },
  ember: {
    floor: ["#26232e", "#2d2936"],
    stone: ["#6a6378", "#443f50", "#8a8299"],
    crate: ["#b8863d", "#7a5627", "#e0b062"],
    lantern: "#ff8a5c",
  },
  blossom: {
    floor: ["#2c2150", "#33275b"],
    stone: ["#7860ad", "#4e3c7c", "#9a82cf"],
    crate: ["#b98f86", "#7f5c59", "#dfb8ab"],
    lantern: "#ffa3d4",
  },
};

/** Room round the cells for the frame, and above them for lanterns and labels. */
export const MARGIN = { side: 0.3, top: 0.85, bottom: 0.35 };
const LANTERNS = 9;
const LIT_ROWS = 4;

const SHADOW = new Stamp(HALF_CELL, (on) => box(on, "#00000038", [-0.46, -0.33, 0.96, 0.66], 0.14));
const piecesOf = stampSet((theme: View["theme"]) => {
  const palette = PALETTES[theme];
  return {
    pillar: new Stamp(HALF_CELL, (on) => paintPillar(on, palette)),
    crate: new Stamp(HALF_CELL, (on) => paintCrate(on, palette)),
    paving: new Stamp(HALF_CELL, (on) =>
      box(on, palette.floor[1], [-0.48, -0.48, 0.96, 0.96], 0.12),
    ),
  };
});

/** Centres the arena in a box of pixels, and makes the context's unit one cell. */
export function fitArena(context: Context, width: number, height: number): void {
  const [across, down] = [WIDTH + 2 * MARGIN.side, HEIGHT + MARGIN.top + MARGIN.bottom];
  const cell = Math.min(width / across, height / down);
  context.translate(width / 2, (height - down * cell) / 2);
  context.scale(cell, cell);
  context.translate(0.5 - WIDTH / 2, 0.5 + MARGIN.top);
}

export function crateColours(theme: View["theme"]): Shades {
  return PALETTES[theme].crate;
}

/** Only `cells` are paved and built on, for a caller that has clipped the rest away. */
export function paintScenery(
  context: Context,
  theme: View["theme"],
  tiles: readonly string[],
  cells = [...tiles.keys()],
): void {
  const palette = PALETTES[theme];
  const [press, { pillar, crate, paving }] = [new Press(context), piecesOf(theme)];
  paintYard(context, palette);
  for (const { x, y } of cells.filter((cell) => cell % 2 === 0).map(placeOf)) {
    press.stamp(paving, x, y);
  }
  if (cells.some((cell) => cell < LIT_ROWS * WIDTH)) paintLamplight(context, palette);
  const standing = cells.filter((cell) => isStanding(tiles[cell]));
  for (const { x, y } of standing.map(placeOf))
    if (y < HEIGHT - 1) press.stamp(SHADOW, x, y + 0.33);
  for (const cell of standing) {
    const { x, y } = placeOf(cell);
    press.stamp(tiles[cell] === WALL ? pillar : crate, x, y);
  }
  if (cells.length === tiles.length) paintLanterns(context, palette);
}

export function isStanding(tile: string | undefined): boolean {
  return tile === WALL || tile === BLOCK;
}

function paintYard(context: Context, { floor, stone }: Palette): void {
  box(context, stone[1], [-0.74, -0.7, WIDTH + 0.48, HEIGHT + 0.52], 0.4);
  box(context, stone[0], [-0.74, -0.76, WIDTH + 0.48, HEIGHT + 0.46], 0.4);
  box(context, floor[0], [-0.54, -0.54, WIDTH + 0.08, HEIGHT + 0.08], 0.2);
}

function paintLamplight(context: Context, { lantern }: Palette): void {
  const light = context.createLinearGradient(0, -0.5, 0, LIT_ROWS - 0.5);
  light.addColorStop(0, `${lantern}14`);
  light.addColorStop(1, `${lantern}00`);
  context.fillStyle = light;
  context.fillRect(-0.5, -0.5, WIDTH, LIT_ROWS);
}

function paintPillar(context: Context, { stone: [top, front, light] }: Palette): void {
  box(context, front, [-0.5, -0.4, 1, 0.9], 0.14);
  box(context, light, [-0.5, -0.5, 1, 0.5], 0.14);
  box(context, top, [-0.5, -0.44, 1, 0.72], 0.14);
  box(context, `${front}55`, [-0.24, -0.28, 0.48, 0.38], 0.1);
}

function paintCrate(context: Context, { crate: [top, front, light] }: Palette): void {
  box(context, front, [-0.44, -0.3, 0.88, 0.76], 0.08);
  box(context, top, [-0.44, -0.46, 0.88, 0.72], 0.08);
  box(context, `${front}99`, [-0.32, -0.35, 0.64, 0.5], 0.03);
  pen(context, light, 0.1);
  context.beginPath();
  context.moveTo(-0.3, -0.33);
  context.lineTo(0.3, 0.13);
  context.moveTo(0.3, -0.33);
  context.lineTo(-0.3, 0.13);
  context.stroke();
  for (const x of [-0.18, 0.14]) box(context, `${INK}44`, [x, 0.28, 0.04, 0.17]);
}

function paintLanterns(context: Context, { lantern, stone }: Palette): void {
  const gap = WIDTH / LANTERNS;
  for (let index = 0; index < LANTERNS; index++) {
    at(context, { x: (index + 0.5) * gap - 0.5, y: -0.95 }, () => {
      pen(context, stone[2], 0.03);
      context.beginPath();
      context.moveTo(-gap / 2, -0.36);
      context.quadraticCurveTo(0, 0, gap / 2, -0.36);
      context.stroke();
      const glow = context.createRadialGradient(0, 0, 0.1, 0, 0, 0.4);
      glow.addColorStop(0, `${lantern}88`);
      glow.addColorStop(1, `${lantern}00`);
      oval(context, glow, 0, 0, 0.4);
      oval(context, lantern, 0, 0, 0.21, 0.18);
      oval(context, "#fff7dc", 0, 0, 0.09, 0.16);
      for (const y of [-0.21, 0.15]) box(context, INK, [-0.09, y, 0.18, 0.06]);
    });
  }
}
