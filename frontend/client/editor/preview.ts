import type { BoardView } from "../games/contract";
import { loadGame } from "../games/load";
import { applyTheme } from "../games/theme";
import { watchingTable } from "../games/watching";
import type { Opening } from "../generated/editor";
import { part } from "./page";
import type { Saver } from "./saver";
import { alike } from "./work";

/** Shows the draft's first moment with the game's own renderer, as a spectator would see it. */
export async function showPreview({ game, mode }: Opening, saver: Saver): Promise<void> {
  const host = part("[data-preview]");
  const client = await loadGame(game);
  applyTheme(host, client.theme);
  const board = client.mount(host);
  let shown: unknown;
  const show = () => {
    const { view, draft } = saver.desk;
    host.dataset.preview = view ? "live" : "stale";
    if (!view || alike([view, draft.name], shown)) return;
    shown = [view, draft.name];
    const place = { slug: "draft", pack: "draft", pack_name: "Draft", number: 1, count: 1 };
    const level = { ...place, name: draft.name, next: place.slug };
    const seats = [{ player: 0, name: "Player", bot: null, best: null }];
    board.begin(watchingTable({ mode, level, seats, time: () => 0 }), view as BoardView);
  };
  saver.on("desk", show);
  show();
}
