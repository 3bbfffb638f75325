/** The players, their labels, and the power-ups that they chase. */
import { type Point, placeOf, WIDTH } from "../arena";
import { at, box, type Context, INK, keptInside, oval, pen, words } from "./brush";
import { ICONS, isPowerUp, type Look, pathOf } from "./shapes";
import { stamp } from "./stamps";

export interface Figure {
  readonly look: Look;
  readonly place: Point;
  /** A step of one cell the way that it looks. */
  readonly facing: Point;
  readonly walking: boolean;
  readonly mood: "calm" | "scared" | "asleep" | "happy";
  readonly own?: boolean;
  readonly bot?: boolean;
  readonly label?: string;
}

/** Outlines are 24 across. */
const BODY_SCALE = 1 / 24;
const ORIGIN = { x: 0, y: 0 };
const ARROW = { outline: "M-.24-.26H.24L0 .08Z" };

export function paintFigure(context: Context, figure: Figure, time: number): void {
  const { look, place, walking, mood } = figure;
  const pace = walking ? Math.sin(time * 1.25) : 0;
  const hop = mood === "happy" ? 6 * Math.abs(Math.sin(time * 0.45)) : 1.6 * Math.abs(pace);
  const paint = () => {
    oval(context, "#00000066", 0, 9, 9, 3.4);
    for (const side of [-1, 1]) {
      oval(context, INK, side * 4.5, 8.5 + side * pace * 1.8, 3.8, 2.8);
      oval(context, look.colour, side * 4.5, 8.5 + side * pace * 1.8, 2.6, 1.7);
    }
    context.translate(0, -2 - hop);
    context.rotate(pace * 0.09);
    if (figure.bot) paintAerial(context);
    const body = pathOf(look);
    if (figure.own) {
      pen(context, "#ffffff", 7);
      context.stroke(body);
    }
    pen(context, INK, 3.2);
    context.stroke(body);
    context.fillStyle = look.colour;
    context.fill(body);
    context.clip(body);
    oval(context, "#14112b2b", 2, 13, 16, 8);
    oval(context, "#ffffff66", -4, -9, 7, 4);
    paintFace(context, figure);
  };
  at(context, place, paint, BODY_SCALE);
}

function paintAerial(context: Context): void {
  box(context, "#d9dcf5", [-0.8, -14, 1.6, 9]);
  oval(context, "#d9dcf5", 0, -14, 2);
}

function paintFace(context: Context, { facing, mood, bot }: Figure): void {
  context.translate(facing.x * 2.2, 0.5 + facing.y * 1.6);
  const eyes = bot ? "#b9fff0" : INK;
  if (bot) box(context, INK, [-6.5, -3.6, 13, 6.8], 3);
  for (const x of [-3.2, 3.2]) {
    if (mood === "asleep" || mood === "happy") {
      pen(context, eyes, 1.4);
      context.beginPath();
      context.arc(x, mood === "happy" ? 0.5 : -1, 1.7, 0, Math.PI, mood === "happy");
      context.stroke();
    } else if (mood === "scared") {
      oval(context, "#ffffff", x, -0.4, 2.9, 3.2);
      oval(context, INK, x, -0.4, 1.2);
    } else {
      oval(context, eyes, x, -0.3, 1.6, bot ? 1.7 : 2.5);
      if (!bot) oval(context, "#ffffff", x - 0.4, -1.3, 0.65);
    }
  }
  if (mood === "scared" && !bot) oval(context, INK, 0, 4.6, 1.5, 1.7);
}

/** Over everything else, so that no flame hides who is who. */
export function paintLabel(context: Context, { place, own, bot, label, look }: Figure): void {
  // At its feet, where the word hides no bomb in the next cell.
  if (bot) {
    at(context, { x: place.x, y: place.y + 0.4 }, () =>
      stamp(context, "BOT", 0.5, (blank) => words(blank, "BOT", ORIGIN, 0.33, "#ffffff")),
    );
  }
  if (own) {
    at(context, { x: place.x, y: place.y - 0.82 }, () => {
      const arrow = pathOf(ARROW);
      pen(context, INK, 0.12);
      context.stroke(arrow);
      context.fillStyle = "#ffffff";
      context.fill(arrow);
    });
  }
  if (!label) return;
  const size = own ? 0.62 : 0.4;
  const x = keptInside(place.x, label, size);
  const above = place.y - (own ? 1.42 : 0.94);
  const y = above < -1.1 ? place.y + 0.92 : above;
  words(context, label, { x, y }, size, own ? "#ffffff" : look.colour);
}

/** Dims all but the player's own corner. `strength` falls from 1 to 0 as the round gets going. */
export function paintSpotlight(context: Context, { x, y }: Point, strength: number): void {
  const radius = 1.7 + 6 * (1 - strength) ** 2;
  const dark = context.createRadialGradient(x, y, radius, x, y, radius + 1.6);
  dark.addColorStop(0, `${INK}00`);
  dark.addColorStop(1, `${INK}88`);
  context.save();
  context.globalAlpha = strength;
  context.globalCompositeOperation = "source-atop";
  oval(context, dark, x, y, 2 * WIDTH);
  context.restore();
}

export function paintPowerUps(context: Context, tiles: readonly string[], time: number): void {
  tiles.forEach((tile, cell) => {
    if (!isPowerUp(tile)) return;
    const icon = ICONS[tile];
    at(context, placeOf(cell), () => {
      context.translate(0, 0.04 * Math.sin(time * 0.25 + cell));
      box(context, `${icon.colour}33`, [-0.48, -0.48, 0.96, 0.96], 0.3);
      box(context, icon.colour, [-0.39, -0.39, 0.78, 0.78], 0.22);
      box(context, INK, [-0.33, -0.33, 0.66, 0.66], 0.17);
      context.scale(0.025, 0.025);
      context.fillStyle = icon.colour;
      context.fill(pathOf(icon));
    });
  });
}
