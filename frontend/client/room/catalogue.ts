/** The games, as the page's template lists them. */
import type { Choice, Mode } from "../generated/protocol";
import { pageData } from "../kit/dom";

export interface GameInfo {
  id: string;
  title: string;
  modes: Mode[];
}

export const GAMES = pageData<GameInfo[]>("games");

export function titleOf(id: string): string {
  return GAMES.find((game) => game.id === id)?.title ?? id;
}

export function modesOf(id: string): Mode[] {
  return GAMES.find((game) => game.id === id)?.modes ?? [];
}

export function modeOf(choice: Choice): Mode | undefined {
  return modesOf(choice.game).find((mode) => mode.id === choice.mode);
}

export function isSolo(mode: Mode): boolean {
  return mode.seats[1] === 1;
}
