import "./merge.css";
import "./hud.css";
import type { GameEvent, Move, View } from "../../generated/merge";
import type { GameClient } from "../contract";
import { MergeBoard } from "./board";
import { INK, SKY } from "./palette";

export default {
  theme: {
    backdrop: `linear-gradient(${SKY.top}, ${SKY.bottom})`,
    panel: "#35106e",
    text: "#ffffff",
    accent: "#ffdf2b",
    onAccent: INK,
  },
  keys: "Left and right aim, down drops, and up lifts a column's top block.",
  finale: 2200,
  mount: (host) => new MergeBoard(host),
} satisfies GameClient<View, Move, GameEvent>;
