import type { Action, GameEvent, View } from "../../generated/slide";
import type { GameClient } from "../contract";
import { GOLD, PALE } from "./art";
import { SlideBoard } from "./board";
import { presentsEnding } from "./pilot";
import "./slide.css";

const slide: GameClient<View, Action, GameEvent> = {
  theme: {
    backdrop: "radial-gradient(90% 60% at 50% 35%, #0d1a36, #050914) #050914",
    panel: "#111e3a",
    text: PALE,
    accent: GOLD,
    onAccent: "#2b1c00",
  },
  keys: "The arrows slide, Z undoes, and R resets.",
  finale: 1100,
  presentsEnding,
  mount: (host) => new SlideBoard(host),
};

export default slide;
