/** Finds each game's folder, and fetches its code only when a page needs it. */
import type { Board, BoardView, GameClient, Thumbnail } from "./contract";

export type AnyGame = GameClient<BoardView, unknown, unknown>;
export type AnyBoard = Board<BoardView, unknown, unknown>;
export type AnyThumbnail = Thumbnail<BoardView>;

const games = import.meta.glob<AnyGame>("./*/index.ts", { import: "default" });
const thumbnails = import.meta.glob<AnyThumbnail>("./*/thumbnail.ts", { import: "default" });

export function loadGame(game: string): Promise<AnyGame> {
  return load(games, `./${game}/index.ts`);
}

export function loadThumbnail(game: string): Promise<AnyThumbnail> {
  return load(thumbnails, `./${game}/thumbnail.ts`);
}

/** Everything that the stage needs of a game. */
export function loadToPlay(game: string): Promise<[AnyGame, AnyThumbnail]> {
  return Promise.all([loadGame(game), loadThumbnail(game)]);
}

async function load<Loaded>(modules: Record<string, () => Promise<Loaded>>, path: string) {
  const fetchModule = modules[path];
  if (!fetchModule) throw new Error(`The client was built without games/${path}`);
  return fetchModule();
}
