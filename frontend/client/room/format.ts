import type { Measure } from "../generated/protocol";

const NUMBERS = new Intl.NumberFormat("en");

/** Minutes and seconds, rounded up as a countdown is. */
export function clockText(millis: number): string {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function numberText(value: number): string {
  return NUMBERS.format(value);
}

export function measureText(measure: Measure, value: number): string {
  return measure.unit === "millis" ? `${(value / 1000).toFixed(2)} s` : numberText(value);
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

export function counted(count: number, noun: string): string {
  return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
