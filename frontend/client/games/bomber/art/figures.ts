/** The players, their labels, and the power-ups that they chase. */
import type { Stamp } from "../../../kit/stamps";
import { type Point, placeOf, WIDTH } from "../arena";
import {
  at,
  box,
  type Context,
  HALF_CELL,
  INK,
  keptInside,
  ORIGIN,
  oval,
  pen,
  words,
} from "./brush";
import { ICONS, isPowerUp, type Look, pathOf } from "./shapes";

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
const BODY_REACH = { x: 17 * BODY_SCALE, y: 17 * BODY_SCALE };
const FOOT_REACH = { x: 5 * BODY_SCALE, y: 4 * BODY_SCALE };
const ARROW = { outline: "M-.24-.26H.24L0 .08Z" };

export function paintFigure(context: Context, stamp: Stamp, figure: Figure, time: number): void {
  const { look, place, facing, walking, mood, own, bot } = figure;
  const pace = walking ? Math.sin(time * 1.25) : 0;
  const hop = mood === "happy" ? 6 * Math.abs(Math.sin(time * 0.45)) : 1.6 * Math.abs(pace);
  const offset = (x: number, y: number) => ({
    x: place.x + x * BODY_SCALE,
    y: place.y + y * BODY_SCALE,
  });
  stamp("shadow", offset(0, 9), HALF_CELL, paintShadow);
  for (const side of [-1, 1]) {
    const foot = offset(side * 4.5, 8.5 + side * pace * 1.8);
    stamp(`foot ${look.colour}`, foot, FOOT_REACH, (blank) => paintFoot(blank, look));
  }
  const name = `${look.name} ${look.colour} ${mood} ${facing.x} ${facing.y} ${own} ${bot}`;
  at(context, offset(0, -2 - hop), () => {
    context.rotate(pace * 0.09);
    stamp(name, ORIGIN, BODY_REACH, (blank) => paintBody(blank, figure));
  });
}

function paintShadow(context: Context): void {
  oval(context, "#00000066", 0, 0, 9 * BODY_SCALE, 3.4 * BODY_SCALE);
}

function paintFoot(context: Context, { colour }: Look): void {
  context.scale(BODY_SCALE, BODY_SCALE);
  oval(context, INK, 0, 0, 3.8, 2.8);
  oval(context, colour, 0, 0, 2.6, 1.7);
}

function paintBody(context: Context, figure: Figure): void {
  context.scale(BODY_SCALE, BODY_SCALE);
  if (figure.bot) paintAerial(context);
  const body = pathOf(figure.look);
  if (figure.own) {
    pen(context, "#ffffff", 7);
    context.stroke(body);
  }
  pen(context, INK, 3.2);
  context.stroke(body);
  context.fillStyle = figure.look.colour;
  context.fill(body);
  context.clip(body);
  oval(context, "#14112b2b", 2, 13, 16, 8);
  oval(context, "#ffffff66", -4, -9, 7, 4);
  paintFace(context, figure);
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
export function paintLabel(stamp: Stamp, { place, own, bot, label, look }: Figure): void {
  // At its feet, where the word hides no bomb in the next cell.
  if (bot) words(stamp, "BOT", { x: place.x, y: place.y + 0.4 }, 0.33, "#ffffff");
  if (own) stamp("arrow", { x: place.x, y: place.y - 0.82 }, HALF_CELL, paintArrow);
  if (!label) return;
  const size = own ? 0.62 : 0.4;
  const x = keptInside(place.x, label, size);
  const above = place.y - (own ? 1.42 : 0.94);
  const y = above < -1.1 ? place.y + 0.92 : above;
  words(stamp, label, { x, y }, size, own ? "#ffffff" : look.colour);
}

function paintArrow(context: Context): void {
  const arrow = pathOf(ARROW);
  pen(context, INK, 0.12);
  context.stroke(arrow);
  context.fillStyle = "#ffffff";
  context.fill(arrow);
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

export function paintPowerUps(stamp: Stamp, tiles: readonly string[], time: number): void {
  tiles.forEach((tile, cell) => {
    if (!isPowerUp(tile)) return;
    const icon = ICONS[tile];
    const { x, y } = placeOf(cell);
    const bobbed = { x, y: y + 0.04 * Math.sin(time * 0.25 + cell) };
    stamp(icon.name, bobbed, HALF_CELL, (context) => {
      box(context, `${icon.colour}33`, [-0.48, -0.48, 0.96, 0.96], 0.3);
      box(context, icon.colour, [-0.39, -0.39, 0.78, 0.78], 0.22);
      box(context, INK, [-0.33, -0.33, 0.66, 0.66], 0.17);
      context.scale(0.025, 0.025);
      context.fillStyle = icon.colour;
      context.fill(pathOf(icon));
    });
  });
}
