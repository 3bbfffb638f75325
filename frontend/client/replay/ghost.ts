import type { BoardView } from "../games/contract";
import { fetchRecording } from "./recording";

/** A shared run, to be shown beside a challenger's own. */
export async function loadGhost(
  url: string,
): Promise<{ name: string; viewAt(time: number): BoardView }> {
  const recording = await fetchRecording(url);
  return { name: "Ghost", viewAt: (time) => recording.viewsAt(time)[0] as BoardView };
}
