/** The players, their labels, and the power-ups that they chase. */
import { type Press, Stamp, stampSet } from "../../../kit/stamps";
import { HEIGHT, type Point, placeOf, STEPS, WIDTH } from "../arena";
import { box, type Context, HALF_CELL, INK, keptInside, oval, pen, words } from "./brush";
import { ICONS, isPowerUp, type Look, type PowerUp, pathOf } from "./shapes";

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
const MOODS = ["calm", "scared", "asleep", "happy"] as const;

const SHADOW = new Stamp({ x: 9.5 * BODY_SCALE, y: 4 * BODY_SCALE }, paintShadow);
const ARROW = new Stamp(HALF_CELL, paintArrow);
const BOT = words("BOT", 0.33, "#ffffff");
const powerUpOf = stampSet((tile: PowerUp) => new Stamp(HALF_CELL, (on) => paintPowerUp(on, tile)));
const wardrobeOf = stampSet((look: Look) => ({
  foot: new Stamp(FOOT_REACH, (blank) => paintFoot(blank, look)),
  bodies: new Map<number, Stamp>(),
  labelOf: stampSet((text: string) => words(text, 0.4, look.colour)),
}));
const ownLabelOf = stampSet((text: string) => words(text, 0.62, "#ffffff"));

export function paintFigure(press: Press, figure: Figure, time: number): void {
  const { x, y } = figure.place;
  const { foot } = wardrobeOf(figure.look);
  const pace = figure.walking ? Math.sin(time * 1.25) : 0;
  const hop = figure.mood === "happy" ? 6 * Math.abs(Math.sin(time * 0.45)) : 1.6 * Math.abs(pace);
  press.stamp(SHADOW, x, y + 9 * BODY_SCALE);
  press.stamp(foot, x - 4.5 * BODY_SCALE, y + (8.5 - pace * 1.8) * BODY_SCALE);
  press.stamp(foot, x + 4.5 * BODY_SCALE, y + (8.5 + pace * 1.8) * BODY_SCALE);
  const middle = y - (2 + hop) * BODY_SCALE;
  if (pace) {
    press.moveTo(x, middle, 1, pace * 0.09);
    press.stamp(bodyOf(figure), 0, 0);
    press.moveBack();
  } else {
    press.stamp(bodyOf(figure), x, middle);
  }
}

/** How each of these figures is soon likely to look. */
export function figureStamps(figures: readonly Figure[]): Stamp[] {
  const poses = Object.values(STEPS).flatMap((facing) =>
    (["calm", "scared"] as const).map((mood) => ({ facing, mood })),
  );
  return poses.flatMap((pose) => figures.map((figure) => bodyOf({ ...figure, ...pose })));
}

function bodyOf(figure: Figure): Stamp {
  const { look, facing, mood, own, bot } = figure;
  const { bodies } = wardrobeOf(look);
  const kind = MOODS.indexOf(mood) * 4 + (own ? 2 : 0) + (bot ? 1 : 0);
  const pose = kind * 9 + facing.y * 3 + facing.x;
  if (!bodies.has(pose)) bodies.set(pose, new Stamp(BODY_REACH, (on) => paintBody(on, figure)));
  return bodies.get(pose) as Stamp;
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
export function paintLabel(press: Press, { place, own, bot, label, look }: Figure): void {
  // At its feet, where the word hides no bomb in the next cell.
  if (bot) press.stamp(BOT, place.x, place.y + 0.4);
  if (own) press.stamp(ARROW, place.x, place.y - 0.82);
  if (!label) return;
  const stamp = own ? ownLabelOf(label) : wardrobeOf(look).labelOf(label);
  const above = place.y - (own ? 1.42 : 0.94);
  const x = keptInside(place.x, label, own ? 0.62 : 0.4);
  press.stamp(stamp, x, above < -1.1 ? place.y + 0.92 : above);
}

function paintArrow(context: Context): void {
  const arrow = new Path2D("M-.24-.26H.24L0 .08Z");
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
  context.globalAlpha = strength;
  box(context, dark, [-0.74, -0.76, WIDTH + 0.48, HEIGHT + 0.58], 0.4);
  context.globalAlpha = 1;
}

export function paintPowerUps(press: Press, tiles: readonly string[], time: number): void {
  tiles.forEach((tile, cell) => {
    if (!isPowerUp(tile)) return;
    const { x, y } = placeOf(cell);
    press.stamp(powerUpOf(tile), x, y + 0.04 * Math.sin(time * 0.25 + cell));
  });
}

function paintPowerUp(context: Context, tile: PowerUp): void {
  const icon = ICONS[tile];
  box(context, `${icon.colour}33`, [-0.48, -0.48, 0.96, 0.96], 0.3);
  box(context, icon.colour, [-0.39, -0.39, 0.78, 0.78], 0.22);
  box(context, INK, [-0.33, -0.33, 0.66, 0.66], 0.17);
  context.scale(0.025, 0.025);
  context.fillStyle = icon.colour;
  context.fill(pathOf(icon));
}
