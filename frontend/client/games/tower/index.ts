import type { Action, GameEvent, View } from "../../generated/tower";
import type { GameClient } from "../contract";
import { TowerBoard } from "./board";
import "./tower.css";

export default {
  theme: {
    backdrop: "var(--tower-sky)",
    panel: "#fffaf7",
    text: "#2f2a4d",
    accent: "#5b4bc4",
    onAccent: "#ffffff",
  },
  keys: "Space drops the block.",
  finale: 1900,
  mount: (host) => new TowerBoard(host),
} satisfies GameClient<View, Action, GameEvent>;
