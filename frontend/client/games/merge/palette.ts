/** The paint on each number. Past the ninth the colours come round again. */
const COLOURS = [
  "#ff8a1e",
  "#ff5d73",
  "#ffdf2b",
  "#4fdc3c",
  "#ff8fdc",
  "#5c93ff",
  "#2ee6f0",
  "#b366ff",
  "#f4ecd8",
] as const;
const BARE_WOOD = "#d9b380";

export const INK = "#14091f";
export const SKY = { top: "#a617ff", bottom: "#12e3f5" } as const;

/** A block that has been dealt, but that the server has yet to turn over. */
export const UNKNOWN = 0;

export function colourOf(number: number): string {
  return COLOURS[(number - 1) % COLOURS.length] ?? BARE_WOOD;
}

export function numeralFont(pixels: number): string {
  return `900 ${pixels}px system-ui, Arial, sans-serif`;
}

export const PARTY_COLOURS = COLOURS;
