/** Pastels that drift as the tower grows. Each is CSS that Three.js can also read. */
import type { View } from "../../generated/tower";

interface Palette {
  hue: number;
  /** How far the hue wanders each way. Half a circle or more goes right round instead. */
  range: number;
  saturation: number;
  /** The sky's hue is this far from the blocks', so that they stand out against it. */
  sky: number;
}

const DAWN: Palette = { hue: 350, range: 180, saturation: 90, sky: -105 };
const PALETTES: Record<View["palette"], Palette | undefined> = {
  dawn: DAWN,
  lagoon: { hue: 175, range: 55, saturation: 62, sky: 175 },
  meadow: { hue: 105, range: 62, saturation: 54, sky: 95 },
  orchid: { hue: 285, range: 62, saturation: 70, sky: 85 },
  ember: { hue: 12, range: 36, saturation: 92, sky: -100 },
  glacier: { hue: 212, range: 42, saturation: 80, sky: 65 },
};
const DEGREES_A_BLOCK = 5;

/** `shade` darkens it, by points of lightness. */
export function blockColour(name: string, height: number, shade = 0): string {
  const palette = PALETTES[name] ?? DAWN;
  // Alternate blocks differ a little, so that a perfect stack can still be counted.
  const stripe = (height % 2) * 2.5;
  const hue = hueAt(palette, height);
  // Blues look darker than yellows of the same lightness.
  const lift = 4 * Math.cos(((hue - 255) * Math.PI) / 180);
  return hsl(hue, palette.saturation - 2 * shade, 76 + lift - stripe - shade);
}

export function skyColours(name: string, height: number): { top: string; bottom: string } {
  const palette = PALETTES[name] ?? DAWN;
  const hue = hueAt(palette, height);
  return { top: hsl(hue + palette.sky, 68, 85), bottom: hsl(hue + 25, 85, 93) };
}

function hueAt({ hue, range }: Palette, height: number): number {
  const drift = height * DEGREES_A_BLOCK;
  return hue + (range >= 180 ? drift : range * Math.sin(drift / range));
}

function hsl(hue: number, saturation: number, lightness: number): string {
  return `hsl(${Math.round(hue + 720) % 360}, ${saturation}%, ${lightness}%)`;
}
