/** Plays a stored replay. */
import "../replay/replay.css";
import { loadGame, loadThumbnail } from "../games/load";
import { applyTheme } from "../games/theme";
import { element, pageData } from "../kit/dom";
import { Painter } from "../kit/painter";
import { Controls } from "../replay/controls";
import { Playback } from "../replay/playback";
import { fetchRecording } from "../replay/recording";
import { Screen } from "../replay/screen";

interface Viewing {
  url: string;
  seat: number;
  names: Record<number, string | undefined>;
}

async function show(frame: HTMLElement, { url, seat, names }: Viewing): Promise<void> {
  const recording = await fetchRecording(url);
  const id = recording.header.game;
  const [game, thumbnail] = await Promise.all([loadGame(id), loadThumbnail(id)]);
  const seats = recording.opening.seats.map((info, n) => ({
    ...info,
    name: names[n] ?? info.name,
  }));
  const playback = new Playback(recording);
  applyTheme(frame, game.theme);
  frame.replaceChildren();
  const screen = new Screen(frame, playback, seats, { game, thumbnail });
  const controls = new Controls(playback);
  frame.append(controls.element);
  const painter = new Painter((instant) => {
    playback.advance(instant);
    screen.refresh();
    controls.showTime();
    return playback.playing;
  });
  playback.on("clock", () => painter.wake());
  document.addEventListener("visibilitychange", () => document.hidden && playback.pause());
  screen.watch(seat);
  playback.play();
}

const frame = document.querySelector<HTMLElement>("[data-replay]");
if (frame) {
  show(frame, pageData("viewing")).catch((fault: Error) => {
    frame.replaceChildren(element("p", { class: "replay-wait", role: "alert" }, fault.message));
  });
}
