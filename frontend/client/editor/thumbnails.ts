import type { BoardView } from "../games/contract";
import { loadThumbnail } from "../games/load";
import { Surface } from "../kit/canvas";
import { pageData } from "../kit/dom";
import { FOREVER, parts } from "./page";

/** Paints each `data-thumbnail="GAME/SLUG"` from the page's views, as it nears the screen. */
export function paintThumbnails(): void {
  const views = pageData<Record<string, Record<string, BoardView | null>>>("views");
  const paint = async (box: HTMLElement) => {
    const [game = "", slug = ""] = box.dataset.thumbnail?.split("/") ?? [];
    const view = views[game]?.[slug];
    if (!view) return box.replaceChildren("Unfinished");
    const thumbnail = await loadThumbnail(game);
    new Surface(
      box,
      ({ context, width, height }) => {
        context.save();
        thumbnail(context, view, { width, height, moving: (paint) => paint(context, 0) });
        context.restore();
        return false;
      },
      FOREVER,
    );
  };
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        void paint(target as HTMLElement);
      }
    },
    { rootMargin: "1500px" },
  );
  for (const box of parts("[data-thumbnail]")) observer.observe(box);
}
